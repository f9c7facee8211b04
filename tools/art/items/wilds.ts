import {
  at,
  ball,
  BRIGHT,
  dot,
  flame,
  flat,
  form,
  glint,
  group,
  JADE,
  limb,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
} from '../brush';
import { orb, pick } from '../wilds/kit';
import { tinted } from './subject';

const petal = (colour: string): string => form('M0 0C-15 -12 -9 -30 0 -38C9 -30 15 -12 0 0Z', colour, 2);

const snowLotus = (): string =>
  group(
    form('M-32 28Q-20 12 0 14Q20 12 32 28Q0 34 -32 28Z', '#c8e0f0', 2),
    [-72, 72, -38, 38, 0].map((turn) =>
      at(0, 16, petal(turn % 72 === 0 ? WHITE : '#dceefc'), turn === 0 ? 1.15 : 0.92, turn),
    ),
    glint(24, -24, 8, WHITE),
  );

const ear = (): string =>
  rule('M0 30V-14', 4.4) +
  rule('M0 30V-14', 2, BRIGHT) +
  form(
    oval(0, -26, 6.5, 15),
    '#fbdc70',
    2,
    times(4, (i) => rule(`M-6 ${-36 + i * 6}l6 5l6 -5`, 1.3, WOOD)),
  );

const TROPHIES = {
  golden_sheaf: (): string =>
    group(
      [-40, 40, -20, 20, 0].map((turn) => at(0, 10, ear(), 0.95, turn)),
      limb('M-8 11H8', 8, 8, RED),
      line('M6 12Q18 14 22 26', 4, RED),
    ),
  banyan_blossom: (): string =>
    group(
      form('M4 8Q34 6 32 32Q10 34 4 8Z', JADE, 2),
      times(5, (i) =>
        at(0, -2, form('M0 0C-22 -14 -14 -32 -3 -29L0 -25L3 -29C14 -32 22 -14 0 0Z', '#f8a8c0', 2), 1, i * 72),
      ),
      ball(0, -2, 7, BRIGHT, 1.8),
    ),
  steel_heart: (): string =>
    group(
      form('M0 31C-44 2 -30 -36 0 -16C30 -36 44 2 0 31Z', '#7890b8', 2.6),
      [-20, 20].map((x) => dot(x, -10, 2.4, WHITE)),
      at(0, 16, flame('#f58a2e'), 0.46),
    ),
  ancient_ice: (): string =>
    group(
      form(
        'M-26 -14L-2 -31L27 -19L29 16L2 32L-28 18Z',
        '#4880d0',
        2.6,
        flat('M-26 -14L-2 -31L27 -19L1 -4Z', '#c8e8fc'),
      ),
      rule('M-26 -14L1 -4L27 -19M1 -4L2 32', 2),
      rule('M-18 0l7 6l-3 9M18 -2l-6 8l6 7', 2, WHITE),
      glint(-22, -25, 8, WHITE),
    ),
};

export const WILDS_SUBJECTS = {
  wood: tinted('wood-pile', '#e2b878', '#80543a'),
  stone: tinted('stone-pile', '#d8d4c8', '#74706c'),
  iron: tinted('stone-block', '#d8a488', '#5c4c58'),
  crystal: tinted('crystal-cluster', '#dcc8fc', '#6858c8'),
  essence: tinted('fire-gem', '#fde488', '#d04828'),
  berries: tinted('raspberry', '#f88ca0', '#a82040'),
  mushroom: tinted('mushroom', '#f0c890', '#9c5430'),
  fire_pepper: tinted('chili-pepper', '#fc8458', '#c01c1c'),
  snow_lotus: snowLotus,
  berry_cake: tinted('cake-slice', '#fce0c0', '#d85878'),
  mushroom_skewer: tinted('kebab-spit', '#f0c070', '#8c4424'),
  pepper_hotpot: tinted('cooking-pot', '#fc9c58', '#a02820'),
  wooden_axe: tinted('wood-axe', '#ecc890', '#98683c'),
  stone_axe: tinted('stone-axe', '#d0d0c4', '#6c6458'),
  iron_axe: tinted('battle-axe', '#e4f0f8', '#50688c'),
  wooden_pick: (): string => pick('wooden_pick'),
  stone_pick: (): string => pick('stone_pick'),
  iron_pick: (): string => pick('iron_pick'),
  knotted_club: tinted('wood-club', '#dcb078', '#74482c'),
  flint_spear: tinted('stone-spear', '#d8d0bc', '#686058'),
  iron_glaive: tinted('glaive', '#e4f0f8', '#48608c'),
  crystal_bow: tinted('pocket-bow', '#dcc8fc', '#5850b8'),
  wicker_orb: (): string => at(0, 0, orb('wicker_orb'), 1.15),
  iron_orb: (): string => at(0, 0, orb('iron_orb'), 1.15),
  crystal_orb: (): string => at(0, 0, orb('crystal_orb'), 1.15),
  ...TROPHIES,
};
