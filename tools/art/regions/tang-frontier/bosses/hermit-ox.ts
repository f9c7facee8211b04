import { cloud } from '../../../brush/motifs';
import { BRIGHT, GOLD, INK, RED, WHITE, WOOD } from '../../../brush/palette';
import { box, oval, plaque } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { hoodedEye, mirrored } from '../../../figures/parts/face';
import { fist } from '../../../figures/parts/limbs';
import { patch, staggered } from '../../../figures/parts/patterns';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { polearm } from '../../../figures/parts/weapons';
import { along, hinge, onNeck } from '../../../figures/rig';

const HIDE = '#7a5238';
const CAP = '#2c3040';
const ROBE: Robe = {
  cloth: '#3c5870',
  border: '#e4d8b8',
  sash: '#8f2a24',
  pattern: () =>
    staggered(-110, -196, 6, 5, [44, 36], at(0, 0, cloud('#5f829a', '#8fb0c0'), 0.22)) +
    patch(58, -62, '#a08a5c', 1.5) +
    patch(-84, -118, '#7a8a6a', 1.4),
};

const horn = (): string =>
  form(
    'M-26 -38C-56 -34 -80 -40 -76 -76C-108 -44 -84 -8 -34 -14Z',
    '#d9c9a0',
    3.6,
    times(4, (i) => line(`M${-44 - i * 9} ${-38 - i}l${-2 - i * 4} ${26 - i * 2}`, 2, WOOD)) +
      dot(-80, -74, 18, INK, 0.7),
  );

const head = (): string =>
  group(
    mirrored(
      form('M-36 -6Q-60 -6 -68 16Q-48 22 -34 8Z', HIDE, 3, flat('M-42 2Q-54 4 -60 13Q-48 14 -42 2Z', '#c98078')) +
        horn(),
    ),
    form('M-14 46Q-14 74 10 88Q8 76 16 72Q28 62 26 46Z', '#3a2c28', 2.6),
    form(
      'M-40 -18C-40 -54 40 -54 40 -18Q44 10 32 32H-30Q-44 10 -40 -18Z',
      HIDE,
      3.6,
      flat('M-6 -40H14L10 14H0Z', '#e4d8b8'),
    ),
    form(
      'M-30 -30L-26 -72Q2 -80 30 -72L32 -30Q0 -40 -30 -30Z',
      CAP,
      3.2,
      rule('M-30 -37Q0 -47 32 -37', 3, GOLD) + rule('M2 -76V-44', 1.6, '#77738a'),
    ),
    form(plaque(-6, -58, 16, 14, 3), '#7fc0a0', 2),
    [-14, 23].map((x) => hoodedEye(x, -6, 12.5, '#b08a6a', '#fff0c0')),
    line('M-38 -30Q-18 -28 1 -17', 9),
    line('M44 -32Q26 -30 9 -18', 9),
    form('M-28 28C-28 2 40 2 42 28C44 60 -30 60 -28 28Z', '#cfa896', 3.4),
    flat(oval(-6, 23, 5, 4) + oval(22, 23, 5, 4), INK),
    line('M-16 42Q8 36 34 40', 4),
    // A scholar still chews the cud.
    line('M-8 40Q-30 38 -48 50', 4, '#7fa848'),
    line('M-30 41Q-42 30 -52 32', 5, '#7fa848'),
    [-14, 23].map((x) => rule(oval(x, -6, 15), 5) + rule(oval(x, -6, 15), 2.4, BRIGHT)),
    rule('M1 -8Q4 -11 8 -8', 2.6, BRIGHT),
  );

const writingBrush = (): string =>
  polearm(
    244,
    13,
    '#b98f45',
    group(
      form(
        'M-12 -8C-40 -40 -6 -70 8 -104C10 -70 42 -44 12 -8Z',
        WHITE,
        3.4,
        flat('M-30 -36L-14 -46L-8 -32L0 -48L8 -34L14 -48L30 -36V-110H-30Z', INK) +
          line('M-8 -56Q-2 -68 2 -78', 3, '#77738a'),
      ),
      form(plaque(-14, -12, 28, 26, 4), '#8f2a24', 3, rule('M-14 1h28', 3, BRIGHT)),
      flat('M28 -30Q38 -12 28 -10Q18 -12 28 -30ZM30 6Q37 19 30 20Q23 19 30 6Z', INK),
    ),
  );

/** His collected works: three hoofprints and a seal. */
const scroll = (): string =>
  group(
    form('M-24 0H24Q18 44 26 88H-22Q-30 44 -24 0Z', WHITE, 2.6),
    times(3, (i) =>
      at((i % 2) * 10 - 7, 26 + i * 19, mirrored(flat('M-1 -8Q-11 -2 -8 7H-1Z', INK)), 0.95, i * 14 - 10),
    ),
    flat(box(9, 70, 9, 9), RED),
    limb('M-28 0H28', 7, 7, WOOD),
    limb('M-26 88H30', 7, 7, WOOD),
  );

const body = (): string =>
  group(
    raisedSleeve(ROBE),
    longRobe(ROBE),
    hinge('prop', [114, -168], at(108, 0, writingBrush(), 1, 3), fist(114, -168, HIDE)),
    foldedSleeve(ROBE),
    along('off', at(4, -134, scroll(), 1, -4), fist(-12, -142, HIDE, 16)),
    at(-4, -242, onNeck(head()), 1.16, -3),
  );

export const hermitOx: Figure = { head, body, scale: 0.99, portraitZoom: 0.92 };
