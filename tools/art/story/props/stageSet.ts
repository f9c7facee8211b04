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
  INK,
  limb,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
} from '../../brush';
import { type Drawing, PLANK, post, shade, slab, writing } from '../../world/props/parts';
import { BAMBOO } from './waterworks';

const CANVAS = '#f4ecd6';

/** What holds a flat up from behind, with its sandbag. */
const brace = (x: number, top: number): string =>
  limb(`M${x} ${top}L${x + 30} -2`, 4, 4, PLANK) + form(oval(x + 28, -3, 11, 7), '#c9b48a', 1.8);

const darn = (x: number, y: number, colour: string): string =>
  at(x, y, flat(box(-10, -8, 20, 16), colour) + rule('M-12 -4h5M-12 4h5M7 -4h5M7 4h5M-4 -10v5M4 5v5', 1.3), 1, 10);

const PEAK = 'M-68 0L-56 -74L-36 -98L-22 -78L0 -164L20 -140L32 -88L46 -104L62 -60L66 0Z';

export const STAGE_SET = {
  painted_peak: () =>
    group(
      shade(70),
      brace(44, -80),
      at(5, 1, form(PEAK, PLANK, 2.2)),
      form(
        PEAK,
        '#6fa890',
        2.4,
        flat('M-22 -78L0 -164L20 -140L32 -88L10 -104L-4 -84Z', '#4f86a8') +
          line('M0 -150Q-8 -90 -26 -40', 3, INK, 0.5) +
          line('M44 -92Q34 -50 40 -20', 3, INK, 0.5) +
          line('M-66 -30q20 -14 40 0t44 -4t46 2', 12, WHITE, 0.85) +
          rule('M-70 -58H70', 1, INK, 0.4) +
          darn(-38, -66, '#d8a070'),
      ),
      times(6, (i) => dot(-56 + i * 22, -6, 1.8)),
    ),
  painted_tree: () =>
    group(
      shade(28),
      brace(2, -56),
      slab(-20, -6, 40, 8, PLANK),
      slab(-7, -62, 14, 57, WOOD),
      at(4, 2, form(oval(0, -92, 40, 38), PLANK, 2)),
      form(oval(0, -92, 40, 38), '#86b878', 2.4, rule(oval(0, -92, 34, 32), 1.4, CANVAS)),
      times(6, (i) => at(0, -92, ball(0, -21, 7, '#f0a090', 1.4), 1, i * 60)),
      ball(0, -92, 7, '#f0a090', 1.4),
      [dot(0, -44, 1.6), dot(0, -22, 1.6)],
    ),
  cloth_falls: () =>
    group(
      [-100, 100].map((x) => post(x, -170, BAMBOO, 7)),
      form(
        'M-94 -162H94V2Q70 10 44 0Q36 -56 0 -92Q-30 -60 -44 0Q-70 10 -94 2Z',
        '#8cc4dc',
        2.4,
        times(11, (i) =>
          line(`M${-85 + i * 17} -160q-6 40 0 80t0 80`, i % 2 ? 3 : 6, i % 2 ? '#4f86a8' : WHITE, 0.85),
        ) + darn(64, -60, '#b8d8c8'),
      ),
      limb('M-110 -164H110', 7, 7, BAMBOO),
      times(7, (i) => rule(oval(-84 + i * 28, -163, 4, 8), 2, GOLD)),
      slab(
        -42,
        -152,
        84,
        30,
        CANVAS,
        times(3, (i) => writing(i * 25 - 25, -137, '水帘洞'[i], 24)),
      ),
      [-82, -58, 58, 82].map((x) => ball(x, 0, 13, WHITE, 1.6)),
    ),
  mirror: () =>
    group(
      shade(30),
      rule('M-22 2L0 -36L22 2', 6, WOOD),
      form(oval(0, -66, 30, 38), GOLD, 2.4),
      form(oval(0, -66, 23, 31), '#cfe0e0', 1.6, line('M-14 -60L6 -88', 6, WHITE) + line('M-6 -48L14 -76', 3, WHITE)),
      ball(0, -106, 5, RED, 1.6),
    ),
  pigeonholes: () =>
    group(
      shade(36),
      slab(-35, -112, 70, 114, WOOD),
      times(15, (i) => {
        const [x, y] = [-31 + (i % 3) * 21.5, -108 + Math.floor(i / 3) * 21.5];
        return (
          flat(box(x, y, 19, 19), '#3a2a24') +
          at(x + 9.5, y + 12, slab(-7, -7, 14, 14, WHITE, flat(box(-2, -7, 4, 14), RED)), 1, ((i * 37) % 30) - 15)
        );
      }),
    ),
  seal: () =>
    at(
      0,
      -20,
      group(
        dot(0, 0, 38, BRIGHT, 0.45),
        form(box(-28, -28, 56, 56), RED, 2.2, rule(box(-23, -23, 46, 46), 2, BRIGHT)),
        writing(0, 0, '心', 38, BRIGHT),
      ),
    ),
} satisfies Record<string, Drawing>;
