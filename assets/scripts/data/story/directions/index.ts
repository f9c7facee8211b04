// The script's stage directions: when each talk applies, and what comes of it. A talk that is only words has none.
import type { Directions } from '../direction';
import { FIRST_BOOK } from './firstBook';
import { SECOND_BOOK } from './secondBook';
import { TOWN_TALK } from './townTalk';
import { WAYSIDE } from './wayside';

export const DIRECTIONS: Directions = { ...WAYSIDE, ...TOWN_TALK, ...FIRST_BOOK, ...SECOND_BOOK };
