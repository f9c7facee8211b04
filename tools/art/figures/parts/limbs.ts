import { at, form, rule, WHITE } from '../../brush';

export const boot = (x: number, y: number, turn = 0, colour = '#38323a', scale = 1): string =>
  at(
    x,
    y,
    form('M-10 -20L9 -20L10 -11Q22 -10 24 -15Q27 1 15 1L-11 1Z', colour, 2.6) + rule('M-8 -2H17', 2.4, WHITE),
    scale,
    turn,
  );
