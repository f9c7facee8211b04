import { FIELD_PHRASES } from './field';
import { GOAL_PHRASES } from './goals';
import { LAND_PHRASES } from './lands';
import { MOVE_PHRASES } from './moves';
import { POPUP_PHRASES } from './popups';
import { REFUSAL_PHRASES } from './refusals';
import { RUMOUR_PHRASES } from './rumours';
import { SPECIES_PHRASES } from './species';

export const WILDS_PHRASES = {
  ...SPECIES_PHRASES,
  ...MOVE_PHRASES,
  ...LAND_PHRASES,
  ...GOAL_PHRASES,
  ...FIELD_PHRASES,
  ...POPUP_PHRASES,
  ...REFUSAL_PHRASES,
  ...RUMOUR_PHRASES,
} as const;
