import type { Sheet } from '../brush';
import { BLOW_PICTURES } from './blows';
import { DIGIT_PICTURES } from './digits';
import { FAMILY_PICTURES } from './families';
import { IMMORTAL_PICTURES } from './immortals';
import { MENACE_PICTURES } from './menaces';
import { PILGRIM_PICTURES } from './pilgrims';
import { WARD_PICTURES } from './wards';
import { WAYFARER_PICTURES } from './wayfarers';

const pictures = [
  FAMILY_PICTURES,
  BLOW_PICTURES,
  PILGRIM_PICTURES,
  WAYFARER_PICTURES,
  IMMORTAL_PICTURES,
  WARD_PICTURES,
  MENACE_PICTURES,
  DIGIT_PICTURES,
].flat();

export const EFFECT_SHEETS: Sheet[] = [{ path: 'effects/fight', pictures }];
