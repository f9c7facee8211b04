import { WHITE } from '../../brush/palette';
import type { Point } from '../../brush/shapes';
import { ball, form, line } from '../../brush/strokes';
import { at, flip, rule, times } from '../../brush/svg';
import { hinge } from '../rig';

export const boot = (x: number, y: number, turn = 0, colour = '#38323a', scale = 1): string =>
  at(
    x,
    y,
    form('M-10 -20L9 -20L10 -11Q22 -10 24 -15Q27 1 15 1L-11 1Z', colour, 2.6) + rule('M-8 -2H17', 2.4, WHITE),
    scale,
    turn,
  );

export const paw = (x: number, y: number, colour: string, scale = 1): string =>
  at(x, y, form('M-11 0C-16 -22 10 -22 12 -12Q24 -12 22 0Z', colour, 2.6, rule('M8 -6V0M15 -6V0', 1.6)), scale);

/** A boss's hand, big enough to show its fingers. */
export const fist = (x: number, y: number, colour: string, r = 18): string =>
  ball(x, y, r, colour, 3.4) + times(3, (i) => line(`M${x} ${y + (i - 1) * r * 0.47}q${r / 2} -2 ${r * 0.9} 2`, 2.4));

/** A left wing, handle or arm and its reflection, which swing as the two arms do. */
export const bothArms = (shoulder: Point, left: string): string =>
  hinge('off', shoulder, left) + flip(hinge('arm', [...shoulder, 0.8], left));
