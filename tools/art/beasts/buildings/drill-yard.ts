import { at, ball, box, BRIGHT, dot, form, group, limb, oval, RED, rule, STEEL, times, WHITE, WOOD } from '../../brush';
import { pennant } from '../../figures/parts/props';
import { type Building, from, type Level } from './building';
import { post, roofing, STONE, STRAW, yard } from './structure';

const strawMan = (): string =>
  group(
    limb('M0 0V-40', 5, 5, WOOD),
    limb('M-30 -58H30', 7, 7, STRAW),
    form('M-14 -66H14L18 -24H-18Z', STRAW, 2.2, ball(0, -45, 10, WHITE, 1.4) + dot(0, -45, 5, RED)),
    form(oval(0, -78, 13), '#ecd8a4', 2.2, rule('M-8 -82l5 5m0 -5l-5 5M3 -82l5 5m0 -5l-5 5M-4 -71h8', 1.4)),
  );

const rack = (level: Level): string =>
  group(
    times(4, (i) =>
      at(
        i * 20 - 30,
        0,
        limb('M0 0V-52', 2.2, 2.2, WOOD) + form('M-5 -52L0 -68L5 -52L0 -47Z', STEEL, 1.6) + rule('M-4 -45h8', 4, RED),
      ),
    ),
    limb('M-54 -24H54', 3.4, 3.4, level === 3 ? RED : WOOD),
    [-54, 54].map((x) => post(x, 2, 80, level)),
    roofing(0, -74, 68, 30, level),
  );

const stoneLock = (x: number, y: number): string =>
  at(x, y, form(box(-13, -22, 26, 22), STONE, 2, form(box(-7, -18, 14, 6), '#6c6458', 1.2)));

const hoop = (): string =>
  limb('M0 0V-26', 4, 4, WOOD) + rule(oval(0, -46, 13, 21), 8) + rule(oval(0, -46, 13, 21), 4.5, RED);

export const drillYard: Building = {
  front: (level) =>
    group(
      yard(144, 100, level),
      from(3, level, limb('M-4 -170V-216', 1.8, 1.8, WOOD) + at(-4, -216, pennant(RED, BRIGHT), 0.6)),
      at(0, -66, rack(level)),
      at(-34, -12, strawMan(), 0.9),
      from(2, level, at(48, -16, hoop())),
      stoneLock(level === 1 ? 36 : 12, -12),
    ),
  height: 176,
};
