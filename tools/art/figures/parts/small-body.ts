import type { Point } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, group, rule } from '../../brush/svg';
import { hinge } from '../rig';
import { boot } from './limbs';

// The body of a companion or an ordinary enemy. Its head belongs near (4, -126) and its shoulders at y = -90.

export const legs = (trousers: string, foot: (x: number, y: number) => string = boot): string =>
  group(
    limb('M-12 -42Q-24 -30 -23 -16', 21, 14, trousers),
    limb('M12 -42Q26 -32 22 -16', 21, 14, trousers),
    foot(-24, 0),
    foot(22, 0),
  );

export const tunic = (colour: string, collar: string, sash: string, pattern = ''): string =>
  group(
    form(
      'M-22 -98Q2 -106 26 -98Q30 -76 26 -60L35 -32Q0 -22 -34 -32L-26 -60Q-29 -78 -22 -98Z',
      colour,
      3,
      pattern + rule('M-8 -100L6 -82M20 -100L-10 -62', 5, collar) + line('M-8 -52L-13 -28', 2),
    ),
    limb('M-25 -58Q0 -52 26 -58', 6, 6, sash),
    form('M10 -54L3 -34L11 -38L19 -34Z', sash, 2),
  );

/** A sleeve from the shoulder to the hand by way of the elbow. What the hand holds is drawn under its fingers. */
export function arm(shoulder: Point, elbow: Point, hand: Point, sleeve: string, skin: string, held = ''): string {
  const reach = limb(`M${shoulder}Q${elbow} ${hand}`, 16, 12, sleeve);
  const grip = at(...hand, held) + ball(...hand, 8.5, skin);
  return shoulder[0] < 0
    ? hinge('off', shoulder, reach, grip)
    : hinge('arm', shoulder, reach) + hinge('prop', hand, grip);
}
