import {
  at,
  box,
  BRIGHT,
  dot,
  flat,
  form,
  GOLD,
  group,
  INK,
  limb,
  line,
  mix,
  oval,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
} from '../brush';

/** A tiled roof with flying eaves, whose lower edge is at y = 0. `w` is half its width. */
export const roof = (w: number, h: number, colour = '#4d6470'): string =>
  group(
    form(
      `M${-w * 0.58} ${-h}H${w * 0.58}Q${w * 0.7} ${-h * 0.2} ${w * 1.08} ${-h * 0.26}Q${w} 2 ${w * 0.76} 2H${-w * 0.76}Q${-w} 2 ${-w * 1.08} ${-h * 0.26}Q${-w * 0.7} ${-h * 0.2} ${-w * 0.58} ${-h}Z`,
      colour,
      2.4,
      times(17, (i) => rule(`M${(i - 8) * w * 0.07} ${-h}q0 ${h * 0.6} ${(i - 8) * w * 0.045} ${h}`, 1.3, INK, 0.5)),
    ),
    limb(
      `M${-w * 0.68} ${-h - 8}Q${-w * 0.6} ${-h} ${-w * 0.45} ${-h}H${w * 0.45}Q${w * 0.6} ${-h} ${w * 0.68} ${-h - 8}`,
      2.4,
      2.4,
      mix(colour, WHITE, 0.35),
    ),
  );

export const lantern = (x: number, y: number): string =>
  rule(`M${x} ${y - 18}v38`, 2, GOLD) + form(oval(x, y, 9, 11), '#dc4a30', 1.8, rule(oval(x, y, 4, 11), 1, BRIGHT));

/** A temple hall, about 125 tall. `w` is half its width. */
export function hall(w: number, roofColour: string): string {
  const lattice = (x: number): string =>
    form(
      box(x - 11, -52, 22, 24),
      '#f2cf7c',
      2,
      times(2, (i) => rule(`M${x - 4 + i * 8} -52v24M${x - 11} ${-44 + i * 8}h22`, 1.4, WOOD)),
    );
  return group(
    form(box(-w, -12, w * 2, 20), '#bdb6a2'),
    form(box(-w * 0.84, -74, w * 1.68, 64), '#f0d490'),
    form(
      box(-17, -54, 34, 44),
      '#5a3226',
      2.4,
      rule('M0 -54v44', 1.6) + dot(-5, -30, 2, BRIGHT) + dot(5, -30, 2, BRIGHT),
    ),
    [-w * 0.54, w * 0.54].map(lattice),
    [-w * 0.84, -23, 23, w * 0.84].map((x) => limb(`M${x} -70V-13`, 5, 5, RED)),
    at(0, -66, roof(w * 1.12, 46, roofColour)),
    lantern(-w * 1.04, -46),
    lantern(w * 1.04, -46),
  );
}

/** 170 tall. */
export const pagoda = (): string =>
  times(4, (i) =>
    at(
      0,
      -i * 34,
      form(box(-22 + i * 3, -26, 44 - i * 6, 26), '#c4583c', 2.4, flat(box(-4, -16, 8, 16), INK)) +
        at(0, -22, roof(38 - i * 5, 14)),
    ),
  ) + line('M0 -136V-170', 6);
