import type { Region } from '../../../scenery/region';
import { darkPagoda, plantainCave, tollWell } from './landmarks';

export const SCENERY: Region = {
  id: 'flaming_mountain',
  seed: 37,
  palette: {
    zenith: '#b8482e',
    glow: '#f8a850',
    sun: '#fff0b0',
    farPeaks: '#c8502c',
    middlePeaks: '#b8341c',
    nearPeaks: '#5c1c18',
    verge: '#c8683c',
    soil: '#dc9c68',
    grass: '#6a2414',
  },
  landmarks: { toll_well: tollWell, plantain_cave: plantainCave, dark_pagoda: darkPagoda },
};
