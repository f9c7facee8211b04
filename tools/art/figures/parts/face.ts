import { INK, WHITE } from '../../brush/palette';
import { box, oval } from '../../brush/shapes';
import { form, line } from '../../brush/strokes';
import { clip, dot, flat, flip, group, rule, times } from '../../brush/svg';
import { asEye } from '../rig';

export const eye = (x: number, y: number, r: number, iris = '#4a2c1c'): string =>
  asEye(
    x,
    y,
    r,
    flat(oval(x, y, r, r * 1.05), WHITE),
    rule(oval(x, y, r, r * 1.05), 1.3),
    dot(x + r * 0.22, y, r * 0.72, iris),
    dot(x + r * 0.28, y, r * 0.42),
    dot(x + r * 0.48, y - r * 0.32, r * 0.22, WHITE),
    line(`M${x - r * 1.3} ${y - r * 0.3}Q${x} ${y - r * 1.7} ${x + r * 1.25} ${y - r * 0.3}`, 3.2),
  );

export const blush = (x: number, y: number): string => flat(oval(x, y, 7, 4), '#e5705a', 0.45);

export const MOUTH = '#7a2220';
export const TONGUE = '#e0706a';

/** A left half together with its reflection, for faces seen from the front. */
export const mirrored = (half: string): string => half + flip(half);

/** An eye under a heavy lid: bored, smug or sly. */
export function hoodedEye(x: number, y: number, r: number, lid: string, white = WHITE): string {
  const pupil = dot(x + r * 0.3, y + r * 0.15, r * 0.48) + dot(x + r * 0.46, y + r * 0.16, r * 0.14, WHITE);
  return asEye(
    x,
    y,
    r,
    flat(oval(x, y, r), white),
    clip(oval(x, y, r), pupil + flat(box(x - r, y - r, r * 2, r * 0.85), lid)),
    rule(oval(x, y, r), 1.8),
    line(`M${x - r * 1.25} ${y - r * 0.2}L${x + r * 1.25} ${y - r * 0.1}`, 3.8),
  );
}

/** Two slanted eyes under frowning brows, 84 across, centred on (0, 0). */
export function glare(white: string, iris: string, brow = INK): string {
  const pupil = dot(-19, -3, 5.2, iris) + flat(oval(-19, -3, 2, 3.8), INK) + dot(-21, -4.5, 1.2, WHITE);
  return mirrored(
    asEye(-22, -2, 11, form('M-34 -14L-8 -2Q-26 12 -34 -14Z', white, 2.4, pupil)) +
      line('M-42 -24Q-22 -16 -3 -3', 9, brow),
  );
}

/** A tooth that points down from (x, y), or up when its length is negative. */
export const fang = (x: number, y: number, length: number): string =>
  form(
    `M${x - 4} ${y}H${x + 4}Q${x + 4} ${y + length * 0.6} ${x} ${y + length}Q${x - 4} ${y + length * 0.6} ${x - 4} ${y}Z`,
    WHITE,
    1.4,
  );

/** Open jaws, 48 across, hanging from (0, 0). */
export const roar = (): string =>
  group(
    form('M-24 0H24Q26 32 0 32Q-26 32 -24 0Z', MOUTH, 3, flat(oval(0, 30, 14, 11), TONGUE)),
    mirrored(fang(-11, 30, -9) + fang(-17, 3, 18)),
  );

/** Three whiskers that fan out to the left of (x, y). */
export const whiskers = (x: number, y: number, length: number, colour = INK): string =>
  times(3, (i) => line(`M${x} ${y + i * 3}q${-length / 2} ${i * 3 - 6} ${-length} ${i * 9 - 7}`, 1.8, colour));

/** A bare human head with one ear, turned a little to the right. */
export const humanFace = (skin: string, pattern = ''): string =>
  form(oval(-32, 7, 7, 11), skin, 2.4) +
  form('M-32 -8C-32 -42 36 -42 36 -8C39 20 24 34 5 34C-16 34 -33 20 -32 -8Z', skin, 3, pattern);
