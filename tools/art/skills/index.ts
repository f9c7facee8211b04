import type { Sheet } from '../brush';
import { SKILLS } from './skills';

export const SKILL_SHEET: Sheet = { path: 'atlases/skills', pictures: SKILLS };
