import type { Sheet } from '../brush';
import { IMMORTAL_SKILLS } from './immortals';
import { LANTERN_PICTURES } from './lantern';
import { MARK_PICTURES } from './marks';
import { PILGRIM_SKILLS } from './pilgrims';
import { WAYFARER_SKILLS } from './wayfarers';

export const SKILL_SHEET: Sheet = {
  path: 'atlases/skills',
  pictures: [...PILGRIM_SKILLS, ...WAYFARER_SKILLS, ...IMMORTAL_SKILLS, ...LANTERN_PICTURES, ...MARK_PICTURES],
};
