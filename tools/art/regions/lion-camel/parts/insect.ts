import { at, ball, form, group, limb, type Point, rule, times, WHITE } from '../../../brush';
import { mirrored } from '../../../figures/parts/face';

/** A clear wing, 70 long, whose root is at (x, y). Unturned, it points left. */
export const gauzeWing = (x: number, y: number, turn: number, scale: number): string =>
  at(
    x,
    y,
    form(
      'M0 0Q-40 -22 -66 -10Q-78 4 -56 9Q-26 10 0 0Z',
      '#dceef0',
      1.7,
      rule('M0 0Q-36 -6 -70 -4M-24 -3l-10 -11M-42 -5l-12 -10M-30 -4l-8 13M-48 -5l-8 14', 0.8, '#5f8494'),
    ),
    scale,
    turn,
  );

/** A spider's leg, banded at the knee and ending in a point. */
export const jointedLeg = (hip: Point, knee: Point, foot: Point, width: number, colour: string, band: string): string =>
  limb(`M${hip}L${knee}`, width, width * 0.8, colour) +
  limb(`M${knee}Q${foot[0]} ${(knee[1] + foot[1]) / 2} ${foot}`, width * 0.8, 0.5, colour) +
  ball(...knee, width * 0.66, band, 2);

/** An orb web, centred on (0, 0). */
export function web(r: number): string {
  const spokes = 10;
  const point = (spoke: number, reach: number): Point => {
    const angle = (spoke / spokes) * Math.PI * 2;
    return [Math.sin(angle) * reach, Math.cos(angle) * reach];
  };
  const threads = times(
    spokes,
    (i) =>
      `M0 0L${point(i, r)}` +
      group(
        [0.3, 0.52, 0.74, 0.94].map(
          (share) => `M${point(i, r * share)}Q${point(i + 0.5, r * share * 0.84)} ${point(i + 1, r * share)}`,
        ),
      ),
  );
  return rule(threads, 3.6, '#6a6478') + rule(threads, 1.8, WHITE);
}

/** The four spare eyes on a spider's brow. */
export const spareEyes = (x: number, y: number, colour: string): string =>
  at(x, y, mirrored(ball(-6, -3, 3.6, colour, 1.2) + ball(-16, 1, 2.8, colour, 1.2)));
