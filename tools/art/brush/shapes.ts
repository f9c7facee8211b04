// Outlines as SVG path data, for the brush to fill, stroke or clip with.
export type Point = readonly [x: number, y: number];

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}A${rx} ${ry} 0 0 1 ${x + rx} ${y}A${rx} ${ry} 0 0 1 ${x - rx} ${y}Z`;

export const box = (x: number, y: number, w: number, h: number): string => `M${x} ${y}h${w}v${h}h${-w}Z`;

export const polygon = (points: readonly Point[]): string =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;

/** Through the points, and left open. */
export const pathOf = (points: readonly Point[]): string => polygon(points).slice(0, -1);

/** The frame of every panel and button: a rectangle with bitten corners. */
export const plaque = (x: number, y: number, w: number, h: number, r = 10): string =>
  `M${x + r} ${y}H${x + w - r}q0 ${r} ${r} ${r}V${y + h - r}q${-r} 0 ${-r} ${r}H${x + r}q0 ${-r} ${-r} ${-r}V${y + r}q${r} 0 ${r} ${-r}Z`;

/** A star around (0, 0), whose points each ask how far they reach. */
export const star = (points: number, inner: number, reach: () => number): string =>
  polygon(
    Array.from({ length: points * 2 }, (_, i) => {
      const radius = i % 2 ? inner : reach();
      return [Math.sin((i * Math.PI) / points) * radius, -Math.cos((i * Math.PI) / points) * radius];
    }),
  );
