import { at, ball, dot, flat, form, group, line, oval, RED, rule, WHITE } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { MOUTH } from '../../../figures/parts/face';
import { mail } from '../../../figures/parts/patterns';
import { arm, legs } from '../../../figures/parts/small-body';

const BACK = '#38484e';
const BELLY = '#b8ccc0';
const FIN = '#5f9088';

const fin = (x: number, y: number, turn: number, scale: number): string =>
  at(
    x,
    y,
    form(
      'M-8 0L-24 -30L-11 -27L-6 -38L3 -29L14 -36L15 -25L25 -24L8 0Z',
      FIN,
      2.4,
      rule('M-3 0L-11 -27M0 0L3 -29M4 0L15 -25', 1.4),
    ),
    scale,
    turn,
  );

const head = (): string =>
  group(
    fin(-14, -26, -34, 0.95),
    form(
      'M-36 8C-42 -44 26 -48 46 -2Q48 30 8 36C-16 38 -34 30 -36 8Z',
      BACK,
      3,
      flat('M-30 34Q0 8 50 8V44Z', BELLY) +
        line('M-20 -4Q-30 10 -20 24', 2.6, FIN) +
        dot(-26, -16, 3, FIN) +
        dot(-14, -28, 4, FIN),
    ),
    ball(28, -22, 10, WHITE, 2) + dot(31, -21, 3),
    ball(3, -12, 14, WHITE, 2.2) + dot(7, -11, 3.6),
    form(oval(38, 12, 13, 15), '#d89a8c', 2.6, flat(oval(40, 12, 6, 8), MOUTH)),
  );

const wineJug = (): string =>
  form('M-7 -4H7L5 6C26 12 20 40 8 42H-8C-20 40 -26 12 -5 6Z', '#8a5434', 2.4, flat('M0 14L11 25L0 36L-11 25Z', RED));

const body = (): string =>
  group(
    fin(-30, -46, -112, 1.15),
    legs(BACK, (x, y) => at(x, y, form('M-8 -16H6L26 -2L14 -3L10 1L2 -3L-10 1Z', FIN, 2.2))),
    arm([22, -88], [44, -76], [58, -88], BACK, FIN, wineJug()),
    form(
      'M-28 -106H30Q42 -60 22 -34H-24Q-44 -60 -28 -106Z',
      BACK,
      3,
      mail(-44, -96, 3, 6, FIN) + flat(oval(14, -68, 19, 36), BELLY),
    ),
    form('M-32 -52Q0 -44 32 -52L34 -30L18 -34L4 -24L-12 -33L-32 -28Z', '#d8683c', 2.6),
    arm([-22, -88], [-46, -66], [-24, -58], BACK, FIN),
    at(2, -126, head()),
    [
      [64, -136, 5],
      [72, -156, 7],
      [60, -174, 4],
    ].map(([x, y, r]) => ball(x, y, r, '#d0ecf0', 1.4)),
  );

export const blackfishImp: Figure = { head, body, scale: 1 };
