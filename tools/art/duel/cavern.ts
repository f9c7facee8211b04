// What the backdrops share: a far wall, a lit floor, and a roof of rock.
import {
  box,
  filter,
  flat,
  form,
  group,
  INK,
  line,
  mix,
  oval,
  polygon,
  random,
  times,
  wash,
  WHITE,
  type Point,
} from '../brush';

export const WIDTH = 960;
export const HEIGHT = 1060;
/** Where the floor meets the wall. The fighters stand below it. */
export const HORIZON = 640;

export function air(top: string, glow: string): string {
  return wash(box(0, 0, WIDTH, HORIZON + 40), [0, top], [0.85, glow]);
}

export function floor(far: string, near: string): string {
  const edge = Array.from({ length: 17 }, (_, i): Point => [i * 60, HORIZON + random(-9, 9)]);
  const somewhere = (): Point => [random(0, WIDTH), random(HORIZON + 24, HEIGHT)];
  const shade = mix(near, INK, 0.35);
  return group(
    wash(polygon([...edge, [WIDTH, HEIGHT], [0, HEIGHT]]), [0, far], [1, near]),
    filter('mist', flat(oval(WIDTH / 2, 830, 330, 90), WHITE, 0.28)),
    times(46, () =>
      line(
        `M${somewhere().join(' ')}q${random(14, 30)} ${random(-5, 5)} ${random(40, 110)} ${random(-3, 3)}`,
        3,
        shade,
        0.3,
      ),
    ),
    times(22, () => form(oval(...somewhere(), random(5, 12), random(3, 6)), mix(near, shade, 0.3), 1.3)),
  );
}

/** A row of points of rock: hanging from `y` if `length` is positive, and rising from it if not. */
export function teeth(y: number, length: number, count: number, colour: string, ink = 0): string {
  const pitch = WIDTH / count;
  return times(count + 1, (i) => {
    const x = i * pitch + random(-14, 14);
    // Shorter towards the middle, which makes an arch.
    const reach = length * random(0.7, 1.1) * (0.4 + (1.3 * Math.abs(x - WIDTH / 2)) / WIDTH);
    const half = pitch * random(0.6, 0.9);
    const tooth = `M${x - half} ${y}C${x - half * 0.5} ${y + reach * 0.3} ${x - 16} ${y + reach * 0.6} ${x - 5} ${y + reach}q5 ${Math.sign(length) * 10} 10 0C${x + 16} ${y + reach * 0.6} ${x + half * 0.6} ${y + reach * 0.4} ${x + half} ${y}Z`;
    return ink > 0 ? form(tooth, colour, ink) : flat(tooth, colour);
  });
}

export function glow(x: number, y: number, radius: number, colour: string): string {
  return filter('mist', flat(oval(x, y, radius), colour, 0.5));
}

export function mist(colour: string): string {
  return filter('mist', flat(oval(WIDTH / 2, HORIZON - 6, 540, 26), colour, 0.55));
}
