import {
  at,
  ball,
  box,
  BRIGHT,
  cloud,
  dot,
  fade,
  filter,
  flat,
  form,
  glint,
  GOLD,
  group,
  INK,
  line,
  oval,
  plaque,
  random,
  RED,
  rule,
  shadow,
  stretched,
  times,
  WHITE,
  type Picture,
} from '../brush';
import { character } from './calligraphy';

/** One sweep of a loaded brush, whose bristles part at both ends. */
function swash(width: number, height: number): string {
  const [left, right, top, bottom] = [width * 0.07, width * 0.93, height * 0.11, height * 0.89];
  const body = `M${left + 8} ${top + 2}Q${width / 2} ${top - 5} ${right - 14} ${top + 2}L${right} ${height * 0.45}L${right - 18} ${bottom}Q${width / 2} ${bottom + 3} ${left + 12} ${bottom}L${left - 4} ${height / 2}Z`;
  const bristles = times(Math.round(height / 5), () => {
    const y = random(top + 4, bottom - 4);
    const reach = width * 0.04;
    return line(`M${left - random(0, reach)} ${y}H${right + random(0, reach)}`, random(5, 10));
  });
  return filter('dry', flat(body, INK) + bristles);
}

/** A thin wash, laid on the ground under a row of heroes. It is white, to be tinted. */
const rowMark = (): string =>
  filter('dry', flat('M24 10Q110 4 196 10Q214 32 196 54Q110 60 24 54Q6 32 24 10Z', '#ffffff'));

export const seal = (text: string): string =>
  flat(plaque(-18, -18, 36, 36, 3), RED) + rule(box(-15, -15, 30, 30), 1, WHITE) + character(text, 28, WHITE);

const coin = (): string =>
  group(
    ball(0, 0, 16, BRIGHT, 1.9),
    rule(oval(0, 0, 11.8), 1.1, '#9a6a1c'),
    flat(box(-4.2, -4.2, 8.4, 8.4), '#5a3a14'),
    line('M-10 -9Q-6 -14 1 -14', 1.8, WHITE, 0.85),
  );

const ingot = (): string =>
  group(
    form(oval(0, -14, 34, 9), GOLD, 2.2),
    form(oval(0, -19, 17, 16), '#fbd96b', 2.2),
    form('M-42 -24Q-22 -8 0 -9Q22 -8 42 -24Q36 4 20 12Q0 17 -20 12Q-36 4 -42 -24Z', BRIGHT, 2.4),
    line('M-28 -8Q-18 0 -4 0', 3.4, WHITE, 0.85),
    line('M-9 -25Q-5 -31 2 -31', 2.8, WHITE, 0.9),
  );

function coinHeap(): string {
  const lying = (x: number, y: number): string =>
    at(x, y, stretched(1, random(0.6, 0.9), coin()), 0.92, random(-28, 28));
  const rows = times(5, (row) => {
    const count = 3 + Math.round(row * 1.3);
    return times(count, (i) => lying(120 + (i - (count - 1) / 2) * 24 + random(-3, 3), 62 + row * 15 + random(-3, 3)));
  });
  return group(
    shadow(120, 126, 100),
    form('M26 126Q70 60 120 52Q170 60 214 126Q120 140 26 126Z', '#b07c22'),
    rows,
    at(120, 48, ingot(), 1.05, -4),
    at(70, 118, ingot(), 0.85, -12),
    at(168, 120, ingot(), 0.92, 10),
    glint(52, 52, 13, BRIGHT),
    glint(188, 38, 16, BRIGHT),
    glint(212, 80, 9, BRIGHT),
  );
}

export const ORNAMENTS: Picture[] = [
  { name: 'swash', width: 440, height: 64, draw: () => swash(440, 64) },
  { name: 'swash_wide', width: 760, height: 150, draw: () => swash(760, 150) },
  { name: 'seal', width: 40, height: 40, draw: () => at(20, 20, seal('妖'), 1, 6) },
  { name: 'row_mark', width: 220, height: 64, draw: rowMark },
  { name: 'seal_victory', width: 96, height: 96, draw: () => at(48, 48, seal('胜'), 2.36, -7) },
  { name: 'coin', width: 48, height: 48, draw: () => at(24, 24, coin(), 1.36) },
  { name: 'coin_heap', width: 240, height: 150, draw: coinHeap },
  { name: 'red_dot', width: 22, height: 22, draw: () => dot(11, 11, 10.5, WHITE) + dot(11, 11, 8.4, '#dc3524') },
  {
    name: 'round_button',
    width: 80,
    height: 80,
    draw: () => dot(40, 42, 37.5, INK, 0.35) + ball(40, 39, 36, '#f8edd2', 2.8) + rule(oval(40, 39, 31), 1.4, GOLD),
  },
  { name: 'cloud_ornament', width: 90, height: 40, draw: () => fade(0.38, at(52, 22, cloud('#eadbb8', GOLD), 0.54)) },
  { name: 'shadow', width: 120, height: 28, draw: () => filter('soft', flat(oval(60, 14, 53, 8.5), INK, 0.32)) },
  { name: 'pip', width: 16, height: 16, draw: () => dot(8, 8, 7.8) + dot(8, 8, 6, '#ffffff') },
];
