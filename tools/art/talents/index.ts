import type { Sheet } from '../brush';
import { FIELD_PICTURES } from './field';
import { TALENT_ICONS } from './icons';
import { SHEEP } from './sheep';

export const TALENT_SHEET: Sheet = { path: 'atlases/talents', pictures: TALENT_ICONS };

/** What the first fight needs. */
export const LEADER_SHEET: Sheet = { path: 'atlases/leader', pictures: [...FIELD_PICTURES, SHEEP] };
