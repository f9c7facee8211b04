import { OVERLORD_IDS } from '../../../assets/scripts/data/wilds/overlords';
import { OVERLORD_FIGURES } from '../beasts/bosses';
import { beastPictures } from '../beasts/pictures';
import type { Sheet } from '../brush';
import { BOSS_FRAME } from '../figures/portrait';
import { CONTROLS } from './controls';
import { LAND_PICTURES } from './lands';
import { TRACES } from './traces';

export const WILDS_SHEETS: Sheet[] = [
  { path: 'wilds/controls', pictures: [...CONTROLS, ...TRACES] },
  { path: 'wilds/lands', pictures: LAND_PICTURES },
  {
    path: 'wilds/overlords',
    pictures: OVERLORD_IDS.flatMap((id) => beastPictures(id, OVERLORD_FIGURES[id], BOSS_FRAME)),
  },
];
