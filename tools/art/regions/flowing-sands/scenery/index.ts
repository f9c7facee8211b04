import type { Region } from '../../../scenery/region';
import { bonePagoda, ginsengAbbey, sunkenFerry } from './landmarks';

export const SCENERY: Region = {
  id: 'flowing_sands',
  seed: 11,
  palette: {
    zenith: '#e2b872',
    glow: '#f8dc98',
    sun: '#fff6dc',
    farPeaks: '#c89868',
    middlePeaks: '#c07c3c',
    nearPeaks: '#8c4c2c',
    verge: '#d4a250',
    soil: '#e8bc6c',
    grass: '#7a5428',
  },
  landmarks: { sunken_ferry: sunkenFerry, ginseng_abbey: ginsengAbbey, bone_pagoda: bonePagoda },
};
