import type { Region } from '../../../scenery/region';
import { persimmonTree, poetsArbour, shamTemple } from './landmarks';

export const SCENERY: Region = {
  id: 'thorn_ridge',
  seed: 46,
  palette: {
    zenith: '#3c3870',
    glow: '#a890c0',
    sun: '#fdf4d0',
    farPeaks: '#6a5c9c',
    middlePeaks: '#4c4888',
    nearPeaks: '#2c3858',
    verge: '#6c8c84',
    soil: '#b4a8b4',
    grass: '#34304c',
  },
  landmarks: { poets_arbour: poetsArbour, sham_temple: shamTemple, persimmon_tree: persimmonTree },
};
