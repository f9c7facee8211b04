import type { Sheet } from '../brush';
import { BARS } from './bars';
import { EFFECTS } from './effects';
import { ELEMENTS } from './elements';
import { FRAMES } from './frames';
import { ICONS } from './icons';
import { ORNAMENTS } from './ornaments';
import { SKILLS } from './skills';

export const INTERFACE_SHEET: Sheet = {
  path: 'atlases/ui',
  pictures: [...FRAMES, ...BARS, ...ORNAMENTS, ...EFFECTS, ...ICONS, ...ELEMENTS, ...SKILLS],
};
