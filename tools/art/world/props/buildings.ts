import {
  at,
  ball,
  box,
  BRIGHT,
  dot,
  flame,
  flat,
  form,
  GOLD,
  group,
  INK,
  limb,
  line,
  oval,
  random,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
} from '../../brush';
import { lantern, pagoda, roof } from '../../scenery/buildings';
import {
  basket,
  type Drawing,
  jar,
  PLANK,
  planks,
  post,
  shade,
  slab,
  smoke,
  SNOW,
  STONE,
  stone,
  STRAW,
  studs,
  writing,
} from './parts';

const PLASTER = '#f4ecd6';
const SLATE = '#56666e';
const TEAL = '#3f7d78';
const DARK = '#3a2a24';

const lattice = (x: number, y = -68): string =>
  slab(
    x - 15,
    y,
    30,
    30,
    '#f6d580',
    times(2, (i) => rule(`M${x - 5 + i * 10} ${y}v30M${x - 15} ${y + 10 + i * 10}h30`, 1.5, WOOD)),
  );

/** With a red couplet on each side. */
const doorway = (x = 0): string =>
  at(
    x,
    0,
    slab(-21, -72, 42, 64, '#5a3226', rule('M0 -72v64', 1.6) + dot(-6, -38, 2.4, BRIGHT) + dot(6, -38, 2.4, BRIGHT)) +
      group([-33, 25].map((left) => flat(box(left, -68, 8, 44), RED) + rule(`M${left + 4} -63v34`, 2, BRIGHT, 0.6))),
  );

const walls = (w: number, colour: string, pattern = ''): string =>
  shade(w + 18, 8) +
  slab(-w - 8, -10, 2 * w + 16, 19, STONE) +
  slab(-w, -104, 2 * w, 96, colour, pattern + flat(box(-w, -104, 2 * w, 22), INK, 0.22));

const steps = (x = 0): string => slab(x - 26, -6, 52, 9, '#d6cfba') + slab(x - 31, 3, 62, 9, '#d6cfba');

const columns = (xs: number[], colour = RED): string => group(xs.map((x) => limb(`M${x} -96V-12`, 6, 6, colour)));

const thatch = (w: number, colour = STRAW): string =>
  form(
    `M${-w * 0.66} -172Q0 -180 ${w * 0.66} -172Q${w * 0.86} -130 ${w} -88${times(8, () => `q${-w / 8} ${random(5, 11)} ${-w / 4} 0`)}Q${-w * 0.86} -130 ${-w * 0.66} -172Z`,
    colour,
    2.6,
    times(46, (i) => line(`M${(i / 23 - 1) * w * 0.76} ${random(-170, -108)}l${(i / 23 - 1) * 8} 24`, 1.8, WOOD, 0.6)),
  ) + limb(`M${-w * 0.68} -172Q0 -180 ${w * 0.68} -172`, 7, 7, '#a8843e');

export const board = (y: number, words: string): string =>
  slab(
    -32,
    y - 4,
    64,
    27,
    DARK,
    times(2, (i) => writing(i * 26 - 13, y + 9, words[i], 21, BRIGHT)),
  ) + rule(box(-29, y - 1, 58, 21), 1, GOLD);

const chillies = (x: number): string =>
  rule(`M${x} -84v40`, 1.4) + times(6, (i) => line(`M${x} ${-78 + i * 6}l${i % 2 ? 8 : -8} 10`, 5, '#d0402c'));

const brickFoot = (w: number): string =>
  flat(box(-w, -30, 2 * w, 24), '#9aa0a0') + rule(`M${-w} -30H${w}M${-w} -20H${w}`, 1.2, INK, 0.5);

const flag = (x: number, cloth: string, ink: string): string =>
  limb(`M${x} 4V-176`, 3.4, 2.6, WOOD) +
  form(`M${x + 2} -170h28v62l-7 -7l-7 9l-7 -9l-7 7Z`, cloth, 2, writing(x + 16, -155, '杂货', 22, ink));

export const hall = (w: number, wall: string, tiles: string): string =>
  group(
    walls(w, wall),
    [-0.8, -0.46, 0.46, 0.8].map((share) => lattice(share * w)),
    doorway(),
    columns([-w, -w * 0.63, -44, 44, w * 0.63, w]),
    steps(),
    at(0, -92, roof(w * 1.14, 84, tiles)),
    lantern(-w - 14, -70),
    lantern(w + 14, -70),
  );

export const BUILDINGS = {
  cottage: () =>
    group(
      walls(88, '#e4cc9c', line('M-70 -30l14 8l-4 10', 1.6, WOOD)),
      lattice(-52),
      doorway(14),
      chillies(66),
      columns([-88, 88], WOOD),
      steps(14),
      smoke(52, -186),
      slab(44, -190, 18, 24, STONE),
      thatch(112),
      basket(-66, 12, '#e8a040'),
    ),
  house: () =>
    group(
      walls(90, PLASTER, brickFoot(90)),
      lattice(-60),
      lattice(60),
      doorway(),
      columns([-90, 90], WOOD),
      steps(),
      at(0, -92, roof(108, 78, SLATE)),
      jar(78, 12, 0.7, '#5a6a68'),
    ),
  snow_house: () =>
    group(
      walls(
        88,
        '#c8a878',
        times(7, (i) => rule(`M-90 ${-92 + i * 12}h180`, 1.3, WOOD)),
      ),
      lattice(-56),
      lattice(58),
      doorway(),
      steps(),
      smoke(-44, -190),
      slab(-52, -194, 18, 28, STONE),
      thatch(110, '#8a7a62'),
      form(
        'M-76 -178Q0 -192 76 -178Q96 -146 104 -112Q90 -100 74 -110Q56 -96 36 -108Q12 -94 -10 -108Q-34 -96 -54 -110Q-84 -98 -104 -112Q-96 -146 -76 -178Z',
        SNOW,
        2.2,
      ),
      times(7, (i) => line(`M${-90 + i * 30} -86v${random(10, 20)}`, 5, '#cfe8f4')),
      lantern(-100, -64),
    ),
  stilt_house: () =>
    group(
      shade(104, 6),
      [-84, -40, 40, 84].map((x) => post(x, -30)),
      planks(-82, -112, 164, 84),
      lattice(-50, -82),
      lattice(50, -82),
      slab(-18, -90, 36, 62, '#4f7296', rule('M0 -90v62', 1.4) + dot(0, -66, 7, WHITE)),
      planks(-100, -32, 200, 10, WOOD),
      rule('M-14 -24V10M14 -24V10M-14 -12h28M-14 0h28', 3.4, WOOD),
      at(0, -10, thatch(108, '#b8a870')),
      chillies(-74),
    ),
  manor: () => hall(154, PLASTER, TEAL) + board(-100, '积善'),
  temple: () =>
    at(0, -76, slab(-84, -112, 168, 30, '#e0a848') + at(0, -106, roof(122, 50, '#b8622e'))) +
    hall(154, '#e8b858', '#b8622e') +
    board(-100, '宝殿') +
    ball(0, -244, 8, BRIGHT),
  shop: () =>
    group(
      walls(90, PLASTER),
      slab(
        -74,
        -82,
        148,
        70,
        DARK,
        rule('M-74 -56H74', 3, PLANK) +
          times(6, (i) => jar(-58 + i * 23, -57, 0.42, ['#5a8a88', '#c8a060', '#7a4434'][i % 3])),
      ),
      planks(-80, -32, 160, 34),
      basket(-50, -30, '#e06040'),
      basket(46, -30, '#9cc060'),
      columns([-90, 90], WOOD),
      at(0, -98, roof(108, 72, SLATE)),
      form(
        `M-92 -104H92L100 -80${times(8, () => 'q-12.5 11 -25 0')}Z`,
        WHITE,
        2,
        times(4, (i) => flat(box(-100 + i * 50, -110, 25, 44), '#4f7296')),
      ),
      flag(100, '#f0d490', INK),
    ),
  inn: () =>
    group(
      slab(-92, -206, 184, 70, PLASTER),
      [-58, 0, 58].map((x) => lattice(x, -188)),
      at(0, -196, roof(116, 54, '#b8903e')),
      walls(122, PLASTER, brickFoot(122)),
      lattice(-84),
      lattice(84),
      doorway(),
      columns([-122, -48, 48, 122]),
      steps(),
      at(0, -92, roof(142, 52, '#b8903e')),
      board(-102, '客栈'),
      [-134, 134].map((x) => lantern(x, -72) + lantern(x, -44)),
      jar(-96, 12, 0.8),
      jar(-70, 14, 0.62),
    ),
  smithy: () =>
    group(
      walls(90, '#8a7a6a'),
      slab(-78, -84, 100, 76, DARK),
      form('M28 -8V-64Q56 -92 84 -64V-8Z', '#a86a4a', 2.4, rule('M28 -24h56M28 -42h56M28 -60h56', 1.1, INK, 0.5)),
      form('M42 -14V-38Q56 -54 70 -38V-14Z', DARK, 2),
      at(56, -14, flame(), 0.55),
      times(3, (i) => rule(`M${-62 + i * 24} -78v${26 + i * 4}`, 3.4, '#cfd8d6')),
      columns([-90, 90], WOOD),
      smoke(58, -190),
      slab(46, -192, 26, 50, '#a86a4a'),
      at(0, -92, roof(108, 70, '#5c5450')),
      slab(-44, -12, 28, 20, WOOD),
      form('M-60 -32H-8Q-12 -22 -22 -22L-18 -12H-42L-38 -22Q-52 -22 -60 -32Z', '#68747c', 2.2),
    ),
  pagoda: () => shade(66) + slab(-56, -14, 112, 22, STONE) + at(0, -12, pagoda(), 1.65),
  shrine: () =>
    group(
      shade(36),
      slab(-30, -14, 60, 18, STONE),
      slab(-23, -64, 46, 50, '#c4583c'),
      form('M-13 -16V-42Q0 -58 13 -42V-16Z', DARK, 1.8),
      form('M-8 -16Q-8 -32 0 -32T8 -16Z', BRIGHT, 1.2),
      ball(0, -37, 5, BRIGHT, 1.2),
      at(0, -60, roof(38, 28, TEAL)),
      rule('M-4 -4l-2 -13M0 -4v-15M4 -4l2 -13', 1.4, RED),
      form('M-11 -4H11Q10 8 0 8T-11 -4Z', GOLD, 1.8),
      at(18, 0, smoke(0, -20), 0.7),
    ),
  temple_gate: () =>
    group(
      [-72, 72].map((x) => at(x, 0, shade(30) + post(0, -140, RED, 13) + slab(-17, -24, 34, 28, STONE))),
      slab(-92, -134, 184, 13, TEAL, studs(-84, -127, 20, 1)),
      [-76, 76].map((x) => at(x, -138, roof(42, 24, TEAL))),
      slab(-50, -166, 100, 32, RED),
      board(-159, '福地'),
      at(0, -166, roof(76, 34, TEAL)),
      lantern(-44, -100),
      lantern(44, -100),
    ),
  cave_mouth: () =>
    group(
      shade(112),
      stone(
        0,
        -2,
        112,
        168,
        '#7f948c',
        times(16, () => flat(oval(random(-70, 70), random(-160, -90), random(4, 10), 3), '#3f6d5a', 0.7)),
      ),
      form('M-40 8Q-48 -70 -18 -98Q4 -112 24 -94Q48 -64 40 8Z', '#1e1c22', 3),
      times(5, (i) => line(`M${-26 + i * 13} -104q4 12 0 ${random(18, 36)}`, 3.4, '#6fa562')),
      stone(-78, 8, 32, 46, '#8fa49c'),
      stone(80, 8, 28, 36, '#8fa49c'),
    ),
} satisfies Record<string, Drawing>;
