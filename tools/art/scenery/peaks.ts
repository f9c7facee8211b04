import {
  clip,
  filter,
  flat,
  group,
  INK,
  line,
  mix,
  oval,
  PAPER,
  pathOf,
  polygon,
  random,
  times,
  wash,
  type Point,
} from '../brush';

const MIST = '#f6eedb';

export const mist = (x: number, y: number, rx: number, opacity = 0.9): string =>
  filter('mist', flat(oval(x, y, rx, 22), MIST, opacity));

/** The skyline of a peak whose foot is centred on (0, 0). */
export function ridgeLine(width: number, height: number): Point[] {
  const lean = random(-0.16, 0.16);
  const phase = random(0, 9);
  const hump = (u: number, centre: number, spread: number): number =>
    Math.exp(-(Math.abs((u - centre) / spread) ** 3.4));
  return Array.from({ length: 41 }, (_, i) => {
    const u = i / 20 - 1;
    const shoulder = 0.13 * hump(u, -Math.sign(lean) * 0.42, 0.15);
    const rise =
      0.62 * hump(u, 0, 0.62) + 0.38 * hump(u, lean * 1.4, 0.27) + shoulder + 0.016 * Math.sin(u * 23 + phase);
    return [(u * width) / 2 + lean * rise * width * 0.4, -rise * height];
  });
}

export const summitOf = (ridge: readonly Point[]): Point =>
  ridge.reduce((top, point) => (point[1] < top[1] ? point : top));

/** Mineral colour at the top melting into mist. With ink, it gains a broken outline, texture strokes and moss dots. */
export function peak(ridge: readonly Point[], colour: string, ink: number): string {
  const outline = polygon([[ridge[0][0], 20], ...ridge, [ridge[ridge.length - 1][0], 20]]);
  const body = wash(outline, [0, colour], [0.4, mix(colour, '#b9c49a', 0.5)], [0.72, '#e6dcbc', 0.92], [1, PAPER, 0]);
  if (ink === 0) return filter('wet', body);

  const height = -summitOf(ridge)[1];
  const stretch = (from: number, to: number): string => pathOf(ridge.slice(from, to));
  const nearTop = (): Point => ridge[Math.floor(random(11, 30))];
  const texture = times(26, () => {
    const [x, y] = nearTop();
    const drop = random(0.1, 0.3) * height;
    const stroke = `M${x * 0.8} ${y + random(6, height * 0.25)}q${x * 0.04 + random(-7, 7)} ${drop / 2} ${x * 0.2} ${drop}`;
    return line(stroke, random(1, 4.5), INK, ink * random(0.12, 0.5));
  });
  const moss = times(22, () => {
    const [x, y] = nearTop();
    return flat(oval(x + random(-5, 5), y + random(-2, 9), random(2, 5), random(1.2, 2.4)), '#1f332e', ink);
  });
  const flank = filter('soft', line(stretch(6, 21), 34, INK, ink * 0.42));
  return filter(
    'wet',
    group(
      body,
      clip(outline, flank + texture),
      line(stretch(8, 22), 3.6, INK, ink),
      line(stretch(20, 33), 3.6, INK, ink),
      moss,
    ),
  );
}
