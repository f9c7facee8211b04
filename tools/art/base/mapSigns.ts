// What the base draws over its map, and the icons of its buttons.
import {
  at,
  ball,
  BRIGHT,
  centred,
  dot,
  flame,
  form,
  group,
  INK,
  limb,
  line,
  oval,
  RED,
  rule,
  STEEL,
  times,
  WHITE,
  WOOD,
} from '../brush';
import type { Picture } from '../brush';
import { silhouette } from '../interface/silhouette';

/** White, to be tinted. */
const ICONS = {
  build: 'hammer-nails',
  craft: 'stone-crafting',
  research: 'open-book',
  map: 'treasure-map',
  collect: 'sickle',
  raid: 'wolf-howl',
  turn: 'clockwise-rotation',
  sun: 'sun',
  moon: 'moon',
};

const haft = (): string => limb('M-15 19L9 -13', 5, 5, WOOD);

/** What a worker holds, by the kind of work. */
const TOOLS = {
  logging: () => haft() + form('M2 -14L10 -19Q24 -14 22 2Q12 -8 5 -6Z', STEEL, 2),
  mining: () => haft() + form('M-11 -20Q14 -24 23 2Q10 -14 -11 -20Z', STEEL, 2),
  farming: () => haft() + form('M5 -17L22 -10L19 3L13 -8L4 -11Z', STEEL, 2),
  crafting: () => haft() + form('M2 -12Q6 -26 20 -19Q24 -4 10 -5Z', '#d8a858', 2),
  kindling: () => haft() + at(9, -5, flame('#f58a2e'), 0.36),
  guarding: () => limb('M0 22V-12', 4, 4, WOOD) + form('M0 -25L6 -11H-6Z', STEEL, 1.8) + ball(0, -8, 4, RED, 1.4),
};

const bowl = (food: string): string =>
  food + form('M-20 -1Q-18 15 -7 16V19H7V16Q18 15 20 -1Z', '#5f8f9c', 2.2, rule('M-20 6H20', 2, WHITE));

const BUBBLE_SIGNS = {
  meal: () => bowl(form('M-16 0Q0 -26 16 0Z', BRIGHT, 2)),
  hungry: () => bowl('') + line('M-9 -21L9 -6M9 -21L-9 -6', 5, RED),
  full: () =>
    times(3, (i) => ball(-11 + i * 11, -7 - (i % 2) * 6, 7, BRIGHT, 1.8)) +
    form('M-19 -4H19L15 19H-15Z', '#c09a62', 2.2, rule('M-20 7H20', 1.6)) +
    rule('M-20 -21H20', 4, RED),
  errand: () => silhouette('boot-prints', 0, 0, 42, '#6b4230'),
  waiting: () => times(3, (i) => dot(-14 + i * 14, 0, 4.5, '#5c4d39')),
};

const TRAY_BUBBLE = 'M-44 -30H44Q58 -30 58 -16V6Q58 20 44 20H10L0 32L-10 20H-44Q-58 20 -58 6V-16Q-58 -30 -44 -30Z';

const pawPrint = (): string => dot(0, 4, 6, RED) + times(4, (i) => dot(-9 + i * 6, i % 3 === 0 ? -3 : -8, 2.8, RED));

const named = (prefix: string, size: number, drawings: Record<string, () => string>): Picture[] =>
  Object.entries(drawings).map(([name, draw]) => centred(prefix + name, size, draw));

export const MAP_SIGNS: Picture[] = [
  ...Object.entries(ICONS).map(([name, source]) =>
    centred(`icon_${name}`, 64, () => silhouette(source, 0, 0, 64, '#ffffff')),
  ),
  ...named('tool_', 56, TOOLS),
  ...named('', 48, BUBBLE_SIGNS),
  centred('tray_bubble', 124, () => form(TRAY_BUBBLE, WHITE, 2.2), 70),
  centred('doorstep', 72, () => form(oval(-3, -10, 21, 9), '#cfc8b2', 1.6) + form(oval(5, 12, 16, 7), '#cfc8b2', 1.6)),
  centred('door', 72, () => form('M-14 20V-8Q0 -28 14 -8V20Z', WHITE, 2.6) + dot(6, 5, 2.6, INK)),
  centred('tracks', 72, () => group(at(-9, 14, pawPrint()), at(9, -14, pawPrint()))),
  centred('fireball', 36, () => ball(0, 0, 12, '#f58a2e', 2) + dot(-2, -2, 6, BRIGHT)),
];
