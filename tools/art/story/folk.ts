// The people who are met only in the second book.
import type { FAR_FOLK } from '../../../assets/scripts/data/world/folk';
import {
  at,
  ball,
  box,
  BRIGHT,
  dot,
  flat,
  form,
  GOLD,
  group,
  JADE,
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
import * as f from '../figures/parts/features';
import { shag } from '../figures/parts/fur';
import { hairpin } from '../figures/parts/lady';
import { coin, mail, patch, staggered } from '../figures/parts/patterns';
import { gourd } from '../figures/parts/props';
import { spearhead } from '../figures/parts/weapons';
import * as p from '../world/folk/parts';

const MUZZLE = '#f4bca4';

const beadedCrown = (): string =>
  p.cap('#2f2b36', 20, GOLD) +
  form('M-40 -54L46 -60L48 -51L-38 -45Z', '#2f2b36', 2) +
  group([-34, -25, 33, 42].map((x) => times(3, (i) => ball(x, -42 + i * 7 - x / 14, 2.8, i % 2 ? JADE : BRIGHT, 1))));

const roundels = (): string => staggered(-26, -44, 4, 2, [20, 18], coin(0, 0, 5));

/** `face` goes over the muzzle: eyes, a mouth and a hat. */
const monkey = (fur: string, face: () => string, rest: Omit<p.Person, 'face'>): p.Person => ({
  skin: fur,
  trousers: fur,
  hair: () =>
    form(shag(2, 2, 39, 35, 13, 9), fur) +
    form(oval(-42, 4, 11, 13), MUZZLE, 2.4) +
    form(oval(44, 2, 8, 12), MUZZLE, 2.4),
  face: () =>
    form('M7 -8C-2 -22 -25 -16 -23 2Q-22 11 -16 16C-16 38 34 38 33 16C42 2 38 -24 7 -8Z', MUZZLE, 1.6) +
    line('M4 13Q8 17 12 13', 2.6) +
    face(),
  carried: () => limb('M-24 -44C-66 -30 -78 -70 -58 -80C-46 -84 -42 -68 -54 -66', 7, 5, fur),
  ...rest,
});

export const FAR_PEOPLE: Record<(typeof FAR_FOLK)[number], p.Person> = {
  king: {
    cloth: '#e0b040',
    border: RED,
    sash: JADE,
    girth: 1.3,
    face: () => beadedCrown() + f.laughingEyes() + f.cheeks() + p.thinMoustache() + f.smile(),
    pattern: roundels,
    held: () =>
      limb('M0 20V-96', 3, 3, WOOD) +
      form('M-34 -78Q0 -122 40 -78Q2 -86 -34 -78Z', RED, 2.2, rule('M2 -102L-14 -80M2 -102L20 -80', 1.2, BRIGHT)),
  },
  sick_king: {
    cloth: '#7a4a88',
    border: RED,
    sash: BRIGHT,
    skin: '#e8e4c4',
    girth: 0.85,
    face: () =>
      at(4, -4, beadedCrown(), 1, 9) +
      form('M-32 -20Q2 -28 36 -20L36 -10Q2 -18 -32 -10Z', WHITE, 1.8) +
      [-8, 22].map((x) => flat(oval(x, 12, 8, 4), '#7a6a98', 0.5)).join('') +
      f.loweredEyes() +
      p.thinMoustache() +
      p.frown(),
    pattern: roundels,
    held: () =>
      form('M-14 -18H18Q16 -2 2 -2T-14 -18Z', WHITE, 2) + line('M2 -22q-8 -10 0 -18t-2 -16', 4, '#8a7454', 0.7),
  },
  queen: {
    cloth: '#c8402c',
    border: BRIGHT,
    sash: '#7a4a88',
    skin: f.FAIR,
    hair: () => hairpin(-34, -46, -150, JADE) + hairpin(38, -46, -30, JADE) + ball(2, -44, 20, f.BLACK_HAIR),
    face: () =>
      f.partedHair() +
      form('M-18 -32L-20 -50L-8 -42L2 -58L12 -42L24 -50L22 -32Z', BRIGHT, 1.8) +
      p.slyEyes() +
      f.sternBrows(2.6) +
      f.lips(),
    pattern: () => staggered(-34, -56, 6, 4, [14, 13], flat('M-3 3L1 -7L3 3Z', BRIGHT)),
    held: () => at(4, -8, form(box(-12, -22, 26, 32), '#35506a', 2, flat(box(3, -18, 7, 18), WHITE)), 1, 10),
  },
  doctor: {
    cloth: '#6a9484',
    border: WHITE,
    sash: '#38445a',
    stature: 0.94,
    face: () =>
      p.cap('#38445a', 30, WHITE) +
      f.openEyes() +
      rule(oval(-8, 4, 11) + oval(22, 4, 10) + 'M3 3H12', 2, WOOD) +
      f.longBeard(p.GREY_HAIR, 22),
    held: () => at(4, 0, gourd('#d8a040'), 0.5),
  },
  butcher: {
    cloth: '#8a7a6a',
    border: '#54442e',
    sash: RED,
    trousers: '#4c4a50',
    girth: 1.35,
    face: () => line('M-16 -24q8 -7 18 -6', 4, WHITE, 0.8) + f.openEyes() + p.worriedBrows() + f.cheeks() + f.smile(),
    worn: () => p.apron(WHITE),
    held: () => limb('M0 8V-14', 4, 4, WOOD) + form(box(-3, -50, 25, 37), STEEL, 2.2, dot(4, -43, 2.4)),
  },
  old_monkey: monkey('#e0dcd4', () => f.loweredEyes() + p.wrinkles() + f.smile() + p.headcloth('#7a5a88'), {
    cloth: '#7a5a88',
    border: '#d8ccb0',
    sash: '#d8ccb0',
    stature: 0.76,
    girth: 1.1,
    held: () => p.staff(WOOD, -50) + ball(0, -54, 8, '#f0a090', 1.6),
  }),
  monkey_general: monkey(
    '#7a5a44',
    () =>
      f.openEyes() +
      f.sternBrows() +
      p.frown() +
      form('M-34 -16C-32 -58 40 -58 38 -18Q2 -26 -34 -16Z', '#68747c', 2.6) +
      line('M2 -48q-6 -18 12 -24', 7, RED),
    {
      cloth: '#8a3a30',
      border: BRIGHT,
      sash: '#38445a',
      girth: 1.2,
      pattern: () => mail(-42, -54, 5, 3, BRIGHT),
      held: () => p.staff() + at(0, -66, spearhead(), 0.6),
    },
  ),
  monkey_cub: monkey(
    '#e0a850',
    () => f.openEyes() + f.cheeks() + f.grin() + line('M2 -34q-4 -16 10 -18', 5, '#e0a850'),
    {
      cloth: '#86b878',
      border: WHITE,
      sash: RED,
      stature: 0.55,
      girth: 0.72,
      held: () => ball(2, -12, 13, '#f0a090', 2) + line('M2 -24q8 -10 16 -6', 5, JADE),
    },
  ),
  monkey_painter: monkey(
    '#b88c58',
    () =>
      p.slyEyes('#d88c78') +
      f.smile() +
      dot(-16, 18, 4, '#4f86a8') +
      at(-4, -30, form(oval(0, 0, 36, 13), '#35506a', 2.4), 1, -12),
    {
      cloth: '#f4ecd6',
      border: '#4f86a8',
      sash: '#4f86a8',
      pattern: () => dot(-14, -44, 5, RED) + dot(14, -70, 4, JADE) + dot(18, -40, 5, BRIGHT),
      held: () => limb('M0 20V-44', 4, 4, WOOD) + form('M-7 -44Q-10 -62 0 -76Q10 -62 7 -44Z', '#6fa890', 2),
    },
  ),
  monkey_host: monkey('#a87848', () => f.laughingEyes() + f.grin() + p.thinMoustache() + p.cap('#40303e', 16, RED), {
    cloth: '#4f7296',
    border: WHITE,
    sash: WHITE,
    girth: 1.15,
    worn: () => p.apron('#e8dcc0'),
    held: () => ball(4, -12, 12, '#7fb0a0', 2) + limb('M14 -12L26 -22', 4, 3, '#7fb0a0'),
  }),
  monkey_hand: monkey('#8c8478', () => f.openEyes() + f.smile() + p.headcloth('#c8502c'), {
    cloth: '#5c5450',
    border: '#c9b48a',
    sash: '#c9b48a',
    pattern: () => patch(14, -42, '#c9b48a'),
    held: () => limb('M0 14V-36', 4, 4, WOOD) + form(box(-14, -50, 30, 16), '#68747c', 2.2),
  }),
};
