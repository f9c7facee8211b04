import { WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, times } from '../../../brush/svg';
import { mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';

export const mane = (colour: string, curl: string): string =>
  form(
    shag(0, 0, 56, 52, 14, 14),
    colour,
    3.4,
    times(12, (i) => at(0, 0, line('M-6 -46C-12 -62 10 -62 7 -51Q2 -47 0 -52', 2.8, curl), 1, i * 30 + 15)),
  );

/** Ears and brow, without eyes or a mouth. */
export const lionSkull = (fur: string): string =>
  mirrored(form(oval(-33, -33, 12), fur, 2.8, dot(-32, -32, 6, '#a85a48'))) +
  form('M-40 -10C-42 -52 42 -52 40 -10Q50 24 24 38Q0 48 -24 38Q-50 24 -40 -10Z', fur, 3.2);

/** Drawn over the mouth. */
export const lionMuzzle = (): string =>
  at(4, 0, mirrored(form('M0 8C-28 0 -32 28 -13 26Q-2 26 0 19Z', WHITE, 2.2, dot(-17, 16, 1.3) + dot(-11, 20, 1.3)))) +
  form('M-8 4Q4 -1 16 4Q13 15 4 17Q-5 15 -8 4Z', '#5a3030', 2.2);

/** Curls up and to the left of (0, 0). */
export const tuftedTail = (fur: string, tuft: string): string =>
  limb('M0 0C-40 20 -62 0 -54 -36', 11, 8, fur) +
  form('M-54 -28C-78 -34 -68 -58 -52 -70C-52 -56 -30 -40 -54 -28Z', tuft, 2.6);
