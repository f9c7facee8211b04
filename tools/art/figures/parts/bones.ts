import { oval, type Point } from '../../brush/shapes';
import { ball, form, limb } from '../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../brush/svg';
import { asEye } from '../rig';
import { mirrored } from './face';

export const BONE = '#efe8d4';
export const SOCKET = '#2a2030';

/** A head-sized skull, with a spark of `glow` in each socket. */
export const skull = (glow = SOCKET): string =>
  group(
    form('M-20 20H28L25 40Q4 48 -16 40Z', BONE, 2.6, rule('M-18 33H28M-9 26v13M0 26v14M9 26v14M18 26v13', 1.5)),
    form(
      'M-36 -6C-38 -52 42 -52 40 -6Q44 16 28 19L26 27H-18L-21 19Q-38 16 -36 -6Z',
      BONE,
      3,
      rule('M-10 -40l4 9l-5 5l4 6', 1.4),
    ),
    at(
      4,
      0,
      mirrored(
        flat('M-30 -12Q-16 -12 -5 -3Q-6 11 -19 10Q-32 8 -30 -12Z', SOCKET) + asEye(-18, -1, 9, dot(-17, 0, 4.4, glow)),
      ),
    ),
    flat('M4 8L10 20L4 18L-2 20Z', SOCKET),
  );

/** A long bone, knobbed at both ends. */
export const bone = (from: Point, to: Point, width: number): string =>
  [from, to]
    .map(([x, y]) => ball(x - width / 2, y, width * 0.7, BONE, 1.8) + ball(x + width / 2, y, width * 0.7, BONE, 1.8))
    .join('') + limb(`M${from}L${to}`, width, width, BONE);

/** 56 across, hanging from (0, 0). */
export const ribcage = (): string =>
  group(
    flat(oval(0, 20, 24, 22), SOCKET),
    times(4, (i) => mirrored(limb(`M0 ${4 + i * 9}q${-22 + i * 2} -6 ${-27 + i * 3} 7`, 3.6, 2.4, BONE))),
    limb('M0 0V46', 5, 4, BONE),
  );
