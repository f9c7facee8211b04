// The plant that each later land has to itself.
import { at, BRIGHT, dot, form, group, limb, line, oval, rule, times, WHITE, WOOD } from '../../brush';
import { type Drawing, shade, SNOW, stone } from './parts';
import { glint } from './resources';

const STEM = '#4c8454';

const mossyLog = (): string =>
  shade(34) +
  form('M-28 -22H26V0H-28Q-36 -11 -28 -22Z', '#7c5a40', 2.2, line('M-22 -8h18M2 -14h14', 2, WOOD)) +
  form(oval(26, -11, 7, 11), '#ecd4a4', 2, rule(oval(26, -11, 3, 5), 1, WOOD));

const mushroom = (x: number, y: number, scale: number, turn: number): string =>
  at(
    x,
    y,
    limb('M0 0V-16', 7, 5, '#f8ecd0') +
      form(
        'M-16 -14Q-14 -32 0 -32T16 -14Q0 -9 -16 -14Z',
        '#d89048',
        2,
        dot(-6, -22, 2.4, WHITE) + dot(6, -24, 2, WHITE),
      ),
    scale,
    turn,
  );

const blade = (turn: number, scale: number, colour: string): string =>
  at(0, 0, form('M0 0Q-14 -18 0 -36Q14 -18 0 0Z', colour, 1.7, rule('M0 0V-26', 1, WOOD, 0.35)), scale, turn);

const pepperPlant = (): string =>
  shade(26) +
  limb('M0 0V-48M0 -22Q-10 -42 -22 -42M0 -24Q12 -44 23 -44', 3, 3, STEM) +
  at(0, -46, group([-55, 0, 55].map((turn) => blade(turn, 0.55, '#6fa562'))));

const pepper = (x: number, y: number, turn: number): string =>
  at(x, y, form('M-6 2Q0 -4 6 2Q9 20 -4 31Q-1 16 -6 2Z', '#e83820', 1.7, line('M2 5v9', 2, '#ffb070')), 1, turn);

const lotusLeaves = (): string =>
  shade(32) +
  stone(0, 4, 27, 20, '#8494a8') +
  form(oval(0, -14, 17, 5), SNOW, 1.4) +
  at(0, -14, group([-84, 84].map((turn) => blade(turn, 0.9, '#4c9488'))));

export const HERBS = {
  mushroom_log: () =>
    mossyLog() +
    mushroom(-19, -18, 0.85, -16) +
    mushroom(17, -18, 0.75, 18) +
    mushroom(-1, -18, 1.25, 0) +
    glint(28, -52),
  mushroom_log_spent: mossyLog,
  fire_pepper: () => pepperPlant() + pepper(-22, -41, 12) + pepper(23, -43, -10) + pepper(3, -36, -4) + glint(28, -60),
  fire_pepper_spent: () => at(0, 0, pepperPlant(), 0.7),
  snow_lotus: () =>
    lotusLeaves() +
    at(
      0,
      -14,
      group([-58, 58, -20, 20].map((turn) => blade(turn, 1.1, '#a8d0f0'))) +
        group([-36, 36, 0].map((turn) => blade(turn, 0.85, WHITE))) +
        times(3, (i) => dot(i * 6 - 6, -10, 2.6, BRIGHT)),
    ) +
    glint(30, -54),
  snow_lotus_spent: lotusLeaves,
} satisfies Record<string, Drawing>;
