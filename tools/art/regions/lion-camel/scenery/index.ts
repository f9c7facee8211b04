import type { Region } from '../../../scenery/region';
import { bonePass, demonGate, silkCave } from './landmarks';

export const SCENERY: Region = {
  id: 'lion_camel',
  seed: 55,
  palette: {
    zenith: '#3c4c48',
    glow: '#b8c47c',
    sun: '#a82420',
    farPeaks: '#5c6c60',
    middlePeaks: '#404c48',
    nearPeaks: '#22282c',
    verge: '#7c8458',
    soil: '#b8b49c',
    grass: '#5a2424',
  },
  landmarks: { silk_cave: silkCave, bone_pass: bonePass, demon_gate: demonGate },
};
