import { at, flat, group, limb, line, oval, random, rule, times } from '../brush';

const BARK = '#6b4c38';

const needles = (x: number, y: number, r: number): string =>
  flat(oval(x, y - r * 0.3, r * 1.05, r * 0.5), '#3f6d5a', 0.62) +
  times(13, (i) =>
    rule(
      `M${x} ${y}l${Math.cos((i / 12) * Math.PI) * r} ${-Math.sin((i / 12) * Math.PI) * r * 0.75}`,
      1.1,
      '#1c2b25',
      0.85,
    ),
  );

/** About 140 tall. */
export const pine = (): string =>
  group(
    limb('M-4 -62Q-22 -76 -40 -72', 5, 2, BARK),
    limb('M4 -84Q24 -88 44 -92', 5, 2, BARK),
    limb('M0 0C10 -30 -16 -50 0 -80Q10 -100 2 -124', 14, 4, BARK),
    [
      [-40, -72],
      [42, -92],
      [0, -124],
      [-16, -102],
    ].map(([x, y]) =>
      times(5, (i) => needles(x + (i - 2) * 11, y + random(-7, 5) + Math.abs(i - 2) * 3, random(14, 19))),
    ),
  );

/** About 110 tall. */
export const deadTree = (): string =>
  group(
    line('M-2 -48Q-22 -56 -30 -80L-44 -86', 6),
    line('M2 -66Q22 -70 28 -92L40 -98', 5),
    line('M-26 -72Q-20 -86 -24 -98', 3),
    line('M18 -72Q34 -70 44 -76', 3),
    limb('M0 0C8 -26 -10 -44 2 -70Q6 -88 -4 -108', 11, 0.5, '#5a4a40'),
  );

export function bambooStalk(height: number, lean: number, colour: string): string {
  const joints = times(6, (i) =>
    rule(`M${(lean * i) / 6} ${(-height * i) / 6}l${lean / 7} ${-height / 6 + 6}`, 5.5 - i * 0.5, colour),
  );
  const leaves = times(13, (i) => {
    const share = random(0.5, 1);
    const leaf = line('M0 0Q14 -3 31 2', 6.5, i % 3 ? colour : '#67966c', 0.9);
    return at(lean * share, -height * share, leaf, 1, i % 2 ? random(-10, 55) : random(125, 190));
  });
  return joints + leaves;
}

export const grass = (x: number, y: number, colour: string): string =>
  times(5, (i) => line(`M${x + i * 2} ${y}q${i - 2} -8 ${(i - 2) * 5} ${-random(9, 19)}`, 2.2, colour, 0.8));
