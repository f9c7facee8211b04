import {
  at,
  ball,
  box,
  BRIGHT,
  dot,
  flat,
  form,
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
import { lantern, roof } from '../../scenery/buildings';
import { grass } from '../../scenery/plants';
import { basket, type Drawing, jar, PLANK, planks, post, shade, slab, STONE, STRAW, writing } from './parts';

const BAMBOO = '#c4b068';

const cane = (d: string): string => rule(d, 7.5, '#4a3c24') + rule(d, 4.6, BAMBOO);

const rack = (): string =>
  shade(60) + post(-60, -88, WOOD, 3.5) + post(60, -88, WOOD, 3.5) + rule('M-60 -82Q0 -70 60 -82', 2);

const shirt = (x: number, colour: string): string =>
  at(x, -77, form('M-19 0H19L21 14L11 15V40H-11V15L-21 14Z', colour, 1.8, rule('M-5 0L4 12', 1.4)));

const fish = (x: number): string =>
  at(x, -76, rule('M0 0v8', 1.2) + form('M0 6Q12 20 2 36L8 45H-8L-2 36Q-12 20 0 6Z', '#b4c4c8', 1.6, dot(1, 14, 1.5)));

const hen = (x: number, y: number, colour: string): string =>
  at(
    x,
    y,
    rule('M-2 -4V2M4 -4V2', 1.6, '#b87a2a') +
      dot(9, -27, 3.4, RED) +
      form(
        'M-16 -24Q-8 -14 3 -17Q4 -27 11 -25Q16 -22 13 -12Q10 -2 0 -3Q-14 -4 -16 -24Z',
        colour,
        1.7,
        line('M-7 -13q4 7 11 2', 1.4),
      ) +
      flat('M14 -22l6 2l-6 3Z', '#e8a030') +
      dot(10, -21, 1.2),
  );

export const wheel = (x: number): string =>
  at(
    x,
    -16,
    rule(oval(0, 0, 19), 8) +
      rule(oval(0, 0, 19), 4, PLANK) +
      times(4, (i) => at(0, 0, rule('M-18 0H18', 2.4, WOOD), 1, i * 45)) +
      ball(0, 0, 4, BRIGHT, 1.4),
  );

const sack = (x: number, y: number): string =>
  at(x, y, form('M-16 0Q-22 -22 -5 -27L-8 -34H8L5 -27Q22 -22 16 0Z', '#e4d4a8', 2, rule('M-6 -27H6', 2, RED)));

const crate = (x: number, y: number, side: number): string =>
  slab(
    x,
    y - side,
    side,
    side,
    PLANK,
    rule(`M${x} ${y}l${side} ${-side}` + box(x + 4, y - side + 4, side - 8, side - 8), 1.6, WOOD),
  );

export const VILLAGE = {
  well: () =>
    group(
      shade(36),
      form(
        'M-29 -28V-2Q0 14 29 -2V-28Z',
        STONE,
        2.4,
        rule('M-29 -12Q0 2 29 -12M-12 -18v11M10 -6v12M16 -20v12', 1.2, INK, 0.6),
      ),
      form(oval(0, -28, 29, 11), '#d6cfba', 2.2),
      flat(oval(0, -28, 20, 6.5), '#2f4a50'),
      limb('M-26 -26V-80', 3.4, 3.4, WOOD),
      limb('M26 -26V-80', 3.4, 3.4, WOOD),
      rule('M0 -76v22', 1.6),
      planks(-7, -56, 14, 13),
      at(0, -76, roof(38, 22, '#56666e')),
    ),
  stall: () =>
    group(
      shade(68),
      post(-58, -96, WOOD, 3.4),
      post(58, -96, WOOD, 3.4),
      planks(-62, -32, 124, 32),
      basket(-38, -31, '#f0a090'),
      basket(0, -31, '#9cc060'),
      basket(38, -31, '#f0c040'),
      form(
        `M-56 -122H56L72 -90${times(6, () => 'q-12 11 -24 0')}Z`,
        WHITE,
        2.2,
        times(3, (i) => flat(`M${-56 + i * 37.3} -124h18.7L${-48 + i * 48} -80h-24Z`, '#c8503c')),
      ),
    ),
  cart: () =>
    group(
      shade(60),
      limb('M20 -28L70 -8', 3.4, 3.4, WOOD),
      sack(-34, -42),
      sack(14, -42),
      sack(-10, -46),
      planks(-58, -48, 96, 24),
      wheel(-12),
    ),
  boat: () =>
    group(
      line('M-68 2q34 12 68 4t68 -4', 3, WHITE, 0.8),
      form(
        'M-30 -22V-40Q0 -70 30 -40V-22Z',
        '#a89460',
        2.2,
        times(5, (i) => rule(`M${-20 + i * 10} -60v40`, 1.2, WOOD)),
      ),
      form(
        'M-72 -32Q0 -14 72 -34Q58 2 30 2H-36Q-60 0 -72 -32Z',
        WOOD,
        2.6,
        rule('M-64 -18Q0 -2 64 -20', 1.4, INK, 0.6),
      ),
      limb('M44 -66L62 6', 2, 2, BAMBOO),
    ),
  lantern: () =>
    group(shade(16), post(-10, -112, WOOD, 4), limb('M-16 -104H18', 2.6, 2.6, WOOD), at(14, -78, lantern(0, 0), 1.4)),
  stone_lantern: () =>
    group(
      shade(24),
      slab(-17, -9, 34, 12, STONE),
      slab(-7, -36, 14, 27, STONE),
      slab(-15, -60, 30, 24, STONE, flat(box(-7, -55, 14, 14), '#fbd96b')),
      at(0, -60, roof(25, 14, '#98947e')),
      ball(0, -80, 4.5, STONE, 1.8),
    ),
  fence: () =>
    group(
      cane('M-36 -30H36'),
      cane('M-36 -14H36'),
      times(4, (i) => cane(`M${-27 + i * 18} ${-random(38, 48)}V0`)),
      grass(random(-24, 20), 5, '#4a6044'),
    ),
  washing_line: () => rack() + shirt(-34, '#6f94b8') + slab(-9, -76, 20, 46, WHITE) + shirt(35, '#e08c8c'),
  fish_rack: () => rack() + times(5, (i) => fish(-42 + i * 21)),
  haystack: () =>
    shade(36) +
    post(0, -84, WOOD, 2) +
    form(
      'M-34 0Q-38 -46 -6 -68H6Q38 -46 34 0Q0 10 -34 0Z',
      STRAW,
      2.4,
      times(22, (i) => line(`M${(i - 11) * 2.4} ${random(-62, -20)}l${(i - 11) * 0.8} 20`, 1.6, WOOD, 0.6)) +
        rule('M-26 -44Q0 -34 26 -44', 2.4, WOOD),
    ),
  jars: () => shade(34) + jar(10, -10, 1.1) + jar(-15, 4, 0.9, '#5a6a68') + jar(21, 8, 0.6, '#a8703e'),
  crates: () => shade(36) + crate(-32, 0, 36) + crate(-24, -36, 27) + sack(18, 4),
  table: () =>
    group(
      shade(34),
      post(-22, -26, WOOD, 3.4),
      post(22, -26, WOOD, 3.4),
      form('M-26 -48H26L33 -24H-33Z', PLANK, 2.2),
      rule('M2 -46l9 -6', 3.4),
      ball(-4, -44, 8, '#7fb0a0', 1.6),
      form('M12 -36h11q-1 7 -5 7t-6 -7Z', WHITE, 1.2),
      form('M-25 -35h11q-1 7 -5 7t-6 -7Z', WHITE, 1.2),
    ),
  hens: () =>
    hen(-14, -18, WHITE) +
    hen(12, 2, '#d08a44') +
    ball(-16, 0, 4.6, '#f8d850', 1.2) +
    times(6, () => dot(random(16, 34), random(-6, 6), 1, WOOD)),
  scarecrow: () =>
    group(
      shade(18),
      post(0, -70, WOOD, 3),
      limb('M-34 -58H34', 2.6, 2.6, STRAW),
      form(
        'M-26 -65H26V-51H13L16 -24L6 -29L0 -22L-7 -29L-16 -24L-13 -51H-26Z',
        '#6f88a0',
        2,
        flat(box(1, -46, 8, 8), RED),
      ),
      ball(0, -76, 12, '#e4d4a8', 2),
      dot(-4, -75, 1.6),
      dot(5, -75, 1.6),
      form('M-25 -80L0 -100L25 -80Q0 -85 -25 -80Z', STRAW, 2),
    ),
  signpost: () =>
    group(
      shade(18),
      post(0, -74),
      form('M-26 -70H18L31 -57L18 -44H-26Z', PLANK, 2.2, writing(-1, -57, '西', 22)),
      grass(2, 4, '#4a6044'),
    ),
  stele: () =>
    group(
      shade(30),
      slab(-27, -12, 54, 16, '#98947e'),
      form('M-19 -12V-74Q0 -96 19 -74V-12Z', '#a8b0a8', 2.4, writing(0, -67, '石敢当', 20, '#7c2a20')),
    ),
  grave: () =>
    group(
      shade(34),
      form('M-34 -4Q-28 -46 2 -46T34 -4Q0 4 -34 -4Z', '#9c9878', 2.2),
      grass(16, -34, '#4a6044'),
      form('M-14 4V-36Q0 -50 14 -36V4Z', '#c4c4b8', 2.2, writing(0, -20, '奠', 20)),
      rule('M-26 -20L-30 -70', 1.8),
      line('M-30 -70q14 4 10 18t6 14', 6, WHITE),
      ball(22, 3, 4, '#e8a040', 1.2),
    ),
  stone_lion: () =>
    group(
      shade(30),
      slab(-25, -16, 50, 20, '#98947e'),
      form('M-19 -16Q-24 -44 -10 -54H10Q24 -44 19 -16Z', STONE, 2.2, rule('M-8 -38v22M8 -38v22', 1.6)),
      times(9, (i) => at(0, -62, ball(0, -17, 7, '#a8a28c', 1.4), 1, i * 40)),
      ball(0, -61, 15, STONE, 2),
      dot(-6, -65, 2.4),
      dot(6, -65, 2.4),
      form('M-7 -57H7Q6 -49 0 -49T-7 -57Z', '#5a4a40', 1.2),
      ball(0, -39, 5, RED, 1.4),
    ),
} satisfies Record<string, Drawing>;
