import { at, BRIGHT, dot, flat, form, group, limb, line, oval, random, RED, rule, times } from '../../brush';
import type { Figure } from '../../figures/figure';
import { fang, hoodedEye, MOUTH } from '../../figures/parts/face';
import { lantern } from '../../scenery/buildings';
import { billow, blossom, leaf } from '../parts/growth';
import { far } from '../parts/legs';

const BARK = '#6c5040';
const HEARTWOOD = '#b8966c';

type Look = Record<'foliage' | 'shoot' | 'shawl' | 'vein', string>;

const PLAIN: Look = { foliage: '#2c5c44', shoot: '#5c9458', shawl: '#5c2c54', vein: '#9cc878' };
const BLOOMING: Look = { foliage: '#e87ca0', shoot: '#f8b8c8', shawl: '#c42c2c', vein: '#fdf0f0' };

const bough = (look: Look, x: number, y: number, rx: number, ry: number, colour: string): string =>
  form(
    billow(x, y, rx, ry, 11),
    colour,
    3,
    times(12, () => line(`M${x + random(-rx, rx * 0.8)} ${y + random(-ry, ry * 0.7)}q5 8 12 0`, 3, look.vein, 0.7)),
  );

const head = (look: Look): string =>
  group(
    form(
      'M-32 -20H36C44 10 30 28 20 44C-10 46 -40 20 -32 -20Z',
      HEARTWOOD,
      2.6,
      line('M-24 12Q-18 24 -8 30', 2) + line('M-22 7Q-12 13 -2 8', 1.8) + line('M-4 36Q8 41 22 36', 1.8),
    ),
    form('M-10 20Q10 28 30 19Q24 35 10 34Q-4 33 -10 20Z', MOUTH, 2),
    [1, 20].map((x) => fang(x, 24, 7)),
    hoodedEye(-11, -3, 9, far(HEARTWOOD), '#e4f070'),
    hoodedEye(24, -4, 7.6, far(HEARTWOOD), '#e4f070'),
    line('M-26 -18Q-10 -18 2 -8', 5),
    line('M38 -18Q26 -17 15 -9', 4.4),
    form('M6 -4Q16 6 32 12Q24 22 4 14', HEARTWOOD, 2.4, dot(18, 11, 2.2, BARK)),
    bough(look, -22, -32, 22, 11, look.foliage),
    bough(look, 26, -33, 20, 11, look.foliage),
    limb('M-26 -19Q2 -30 32 -21', 5, 5, look.shawl),
    form(oval(4, -25, 5, 6), RED, 1.8),
  );

const hangingRoot = (x: number, i: number): string =>
  limb(`M${x} -220q-8 30 0 ${56 + (i % 3) * 18}`, 3, 1, BARK) +
  form(`M${x - 7} ${-168 + (i % 3) * 18}h11v24l-5.5 -5l-5.5 5Z`, RED, 1.8);

const twigs = (x: number, y: number, turn: number): string =>
  at(
    x,
    y,
    times(3, (i) => limb(`M0 0q14 ${i * 14 - 16} 26 ${i * 13 - 8}`, 8, 2, BARK)),
    1,
    turn,
  );

const body = (look: Look): string =>
  group(
    [-128, -106, -84].map(hangingRoot),
    bough(look, -76, -224, 56, 26, look.foliage),
    bough(look, 68, -232, 50, 24, look.foliage),
    bough(look, -4, -252, 52, 34, far(look.shoot)),
    limb('M22 -264L78 -286', 4, 4, BRIGHT) + blossom(78, -286, 14, '#e884a4'),
    limb('M112 0C104 -60 124 -110 112 -170C108 -196 140 -200 142 -176', 8, 10, far(BARK)),
    lantern(142, -154),
    limb('M40 -130Q72 -90 100 -116', 26, 14, BARK),
    twigs(98, -116, -10),
    form(
      'M-44 -220C-74 -160 -44 -110 -58 -60Q-66 -24 -112 -4Q-76 2 -52 -16L-50 2Q-24 -2 -14 -20Q0 2 26 2L30 -18Q56 2 92 -2Q56 -28 52 -64C48 -110 74 -170 50 -220Z',
      BARK,
      4,
      times(8, (i) => line(`M${-44 + i * 12} ${-130 + (i % 3) * 14}q${4 - i} 60 ${(i - 4) * 6} 100`, 3)) +
        flat(billow(-44, -26, 26, 10, 8), look.shoot, 0.8),
    ),
    form(
      'M-62 -156Q0 -170 64 -156L62 -124Q40 -110 18 -90Q-30 -102 -64 -122Z',
      look.shawl,
      3.2,
      rule('M60 -130Q40 -116 18 -97Q-30 -108 -64 -129', 3, BRIGHT),
    ),
    limb('M-54 -122Q-72 -72 -24 -70', 24, 14, BARK),
    twigs(-26, -70, 0),
    leaf(-62, -88, 190, look.shoot),
    at(6, -180, head(look), 1.45),
  );

export const grannyBanyan: Figure = { head: () => head(PLAIN), body: () => body(PLAIN), scale: 0.8 };

const rouge = (): string =>
  dot(-20, 14, 8, '#e8485c', 0.6) + dot(34, 6, 6, '#e8485c', 0.6) + blossom(-30, -26, 12, BRIGHT);

/** One bough for each season: green, red, gold and white. */
const SEASONS = ['#5c9458', '#e2572b', '#f0c040', '#e0f0f8'];

export const grannyInBloom: Figure = {
  head: () => head(BLOOMING) + rouge(),
  body: () =>
    group(
      SEASONS.map((colour, i) => bough(BLOOMING, i * 68 - 108, i % 3 ? -290 : -258, 40, 22, colour)),
      body(BLOOMING),
      at(6, -180, rouge(), 1.45),
      [-104, -62, -8, 52, 96].map((x, i) => blossom(x, -228 - (i === 2 ? 40 : (i % 2) * 12), 11, '#fdf8ec')),
      [-88, -30, 20, 66].map((x, i) => blossom(x, -10 - (i % 2) * 26, 13, i % 2 ? BRIGHT : '#e884a4')),
    ),
  scale: 0.84,
};
