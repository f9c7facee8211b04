import type { Region } from '../../../scenery/region';
import { frozenRiver, rainAltar, ringCave } from './landmarks';

export const SCENERY: Region = {
  id: 'heaven_river',
  seed: 31,
  palette: {
    zenith: '#88a8c8',
    glow: '#d4e4f0',
    sun: '#f0a898',
    farPeaks: '#b8cce8',
    middlePeaks: '#a4c4e4',
    nearPeaks: '#5c84b4',
    verge: '#f0f6fc',
    soil: '#a8cce8',
    grass: '#48688c',
  },
  landmarks: { frozen_river: frozenRiver, rain_altar: rainAltar, ring_cave: ringCave },
};
