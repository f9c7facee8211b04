import type { Region } from '../../../scenery/region';
import { fireCarts, glazedWell, lotusCave } from './landmarks';

export const SCENERY: Region = {
  id: 'lotus_caves',
  seed: 23,
  palette: {
    zenith: '#b890c0',
    glow: '#f6c0c8',
    sun: '#f0b040',
    farPeaks: '#b088b8',
    middlePeaks: '#a4609c',
    nearPeaks: '#643c7c',
    verge: '#b890ac',
    soil: '#e4b8b8',
    grass: '#5c3860',
  },
  landmarks: { lotus_cave: lotusCave, glazed_well: glazedWell, fire_carts: fireCarts },
};
