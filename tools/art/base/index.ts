import type { Sheet } from '../brush';
import { MAP_SIGNS } from './mapSigns';
import { CHOICE_EMBLEMS, TECH_EMBLEMS } from './techs';

export const BASE_SHEETS: Sheet[] = [
  { path: 'base/signs', pictures: [...MAP_SIGNS, ...TECH_EMBLEMS, ...CHOICE_EMBLEMS] },
];
