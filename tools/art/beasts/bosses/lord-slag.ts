import {
  at,
  box,
  BRIGHT,
  flame,
  flat,
  form,
  glint,
  GOLD,
  group,
  limb,
  line,
  oval,
  rule,
  STEEL,
  times,
  WHITE,
} from '../../brush';
import type { Figure } from '../../figures/figure';
import { glare } from '../../figures/parts/face';
import { far } from '../parts/legs';

const BRONZE = '#8c7038';

type Look = Record<'clinker' | 'melt', string>;

const PLAIN: Look = { clinker: '#463c44', melt: '#f06c24' };
const FORGED: Look = { clinker: '#9cb0c4', melt: '#38a0e8' };

const seam = (look: Look, d: string): string => rule(d, 6, look.melt) + rule(d, 2, '#fde070');

/** He wears the furnace's lid as a scholar's cap. */
const head = (look: Look): string =>
  group(
    at(2, -44, flame(look.melt), 0.5),
    form('M-32 -22H36L41 8L30 36L-2 41L-28 33L-38 6Z', look.clinker, 3, seam(look, 'M-36 8l10 6l-2 12')),
    at(3, 0, glare('#fde070', look.melt, '#15100f'), 0.8),
    form('M-16 16L-8 21L-2 15L5 21L12 15L18 20L26 13L22 31L14 27L6 34L-2 28L-10 32Z', '#fcb03c', 2),
    form(
      'M-32 -22C-30 -54 34 -54 36 -22Z',
      BRONZE,
      2.8,
      times(3, (i) => flat(oval(-13 + i * 15, -34, 3.4, 5), look.melt)),
    ),
    limb('M-52 -27Q-44 -19 -30 -20H34Q48 -19 56 -27', 4, 4, GOLD),
  );

const lump = (look: Look, x: number, y: number, scale: number, turn: number, colour = look.clinker): string =>
  at(
    x,
    y,
    form(
      'M-30 -14L-12 -31L18 -28L32 -6L25 22L-2 31L-28 19Z',
      colour,
      3,
      flat('M-12 -31L18 -28L32 -6L4 -12Z', '#84747c', 0.6) + seam(look, 'M-28 4L-10 2L0 14L-2 31'),
    ),
    scale,
    turn,
  );

/** The trigram for fire. */
const trigram = (): string => rule('M-16 -13H16M-16 0H-5M5 0H16M-16 13H16', 6, '#fde070');

const body = (look: Look): string =>
  group(
    form(
      'M-116 -2C-124 -18 -70 -22 0 -20S128 -16 112 -2C80 10 -80 10 -116 -2Z',
      look.melt,
      2.8,
      flat(oval(0, -6, 84, 7), '#fde070'),
    ),
    [-86, -52, 70].map((x, i) => at(x, -200, flame(look.melt), 1.25 - i * 0.15, x / 5)),
    [-44, 42].map((x) => limb(`M${x * 0.7} -80L${x} -30`, 30, 30, look.melt) + lump(look, x, -30, 1.1, x)),
    limb('M70 -180Q116 -160 118 -104', 24, 24, look.melt),
    lump(look, 82, -180, 1.1, 20, far(look.clinker)),
    lump(look, 114, -150, 0.8, 140, far(look.clinker)),
    lump(look, 120, -110, 1.2, 80, far(look.clinker)),
    form(
      'M-74 -190L-30 -216L44 -214L82 -180L72 -112L48 -62L-4 -52L-52 -64L-76 -120Z',
      look.clinker,
      4,
      seam(look, 'M-70 -150L-40 -138L-24 -122M80 -150L54 -140L40 -124M-20 -54L-14 -76L0 -96M54 -70L36 -96'),
    ),
    limb('M-62 -84Q0 -62 58 -84', 10, 10, BRONZE),
    form(box(-12, -76, 34, 44), '#8c2c24', 2.8, rule(box(-6, -70, 22, 32), 1.6, BRIGHT)),
    at(
      8,
      -124,
      form('M-14 -34H14L34 -14V14L14 34H-14L-34 14V-14Z', BRONZE, 3.2, flat(oval(0, 0, 27), '#a82c1c') + trigram()),
    ),
    limb('M-80 -170Q-122 -140 -108 -90', 26, 26, look.melt),
    lump(look, -82, -178, 1.3, -10),
    lump(look, -112, -130, 0.8, 60),
    lump(look, -104, -80, 1.3, 10),
    line('M-100 -42v24', 9, look.melt),
    at(10, -212, head(look), 1.25),
  );

export const lordSlag: Figure = {
  head: () => at(0, 6, head(PLAIN)),
  body: () => body(PLAIN),
  scale: 0.8,
  portraitZoom: 0.94,
};

const blade = (): string =>
  form('M-8 0V-128L0 -148L8 -128V0Z', STEEL, 2.4, rule('M0 -140V0', 1.2)) + limb('M-15 -70H15', 5, 5, BRIGHT);

const sledge = (): string =>
  limb('M0 104V-96', 9, 9, '#8c2c24') +
  form(box(-38, -140, 76, 52), '#56647c', 3.4, rule('M-26 -140v52M26 -140v52', 6, BRIGHT) + glint(0, -114, 14, WHITE));

export const lordSteel: Figure = {
  head: () => at(0, 6, head(FORGED)),
  body: () =>
    group(
      [-66, -44, -22, 22, 44].map((turn) => at(4, -160, blade(), 1.05, turn)),
      body(FORGED),
      at(132, -110, sledge()),
      lump(FORGED, 124, -108, 0.95, 80),
      glint(-92, -192, 16, WHITE),
    ),
  scale: 0.84,
  portraitZoom: 0.94,
};
