import {
  filter,
  flat,
  group,
  INK,
  line,
  mix,
  oval,
  pathOf,
  polygon,
  random,
  times,
  wash,
  WHITE,
  WOOD,
  type Point,
} from '../brush';
import { grass } from './plants';
import type { RegionPalette } from './region';
import { LAYER_WIDTH, wrapped } from './tiling';

export const GROUND_HEIGHT = 310;
const HORIZON_Y = 20;

/** Whole numbers of waves across the layer, so that the horizon meets itself at the edges. */
function horizonY(x: number): number {
  const turn = (x / LAYER_WIDTH) * 2 * Math.PI;
  return HORIZON_Y + 6 * Math.sin(turn * 2) + 3 * Math.sin(turn * 3 + 1) + 0.8 * Math.sin(turn * 29);
}

/** The horizon from `reach` left of x to `reach` right of it, measured from x. */
const horizonAround = (x: number, reach: number): Point[] =>
  Array.from({ length: reach / 2 + 1 }, (_, i) => [i * 4 - reach, horizonY(x + i * 4 - reach)]);

/** Spreads drawings along the layer. Each is drawn around x = 0 and reaches `reach` to either side. */
const scatter = (count: number, reach: number, draw: (x: number) => string): string =>
  times(count, (i) => {
    const x = ((i + random()) * LAYER_WIDTH) / count;
    return wrapped(x, reach, draw(x));
  });

function pebble(y: number, colour: string): string {
  const r = random(3, 7);
  return flat(oval(0, y, r, r * 0.55), colour) + line(`M${-r} ${y}q${r} ${r} ${r * 2.2} 0`, 1.8, INK, 0.5);
}

export function ground({ verge, soil, grass: blades }: RegionPalette): string {
  const land = polygon([...horizonAround(0, LAYER_WIDTH + 8), [LAYER_WIDTH + 8, GROUND_HEIGHT], [-8, GROUND_HEIGHT]]);
  const shade = mix(soil, blades, 0.3);
  return group(
    wash(land, [0, verge], [0.16, mix(soil, '#d8dcbc', 0.45)], [0.7, mix(soil, WHITE, 0.12)], [1, shade]),
    scatter(16, 110, () => filter('wet', flat(oval(0, random(70, 280), random(50, 100), random(14, 30)), shade, 0.11))),
    scatter(7, 130, () => filter('wet', flat(oval(0, random(44, 62), random(70, 120), random(12, 16)), verge, 0.3))),
    scatter(5, 240, () =>
      filter(
        'dry',
        line(`M-230 ${random(165, 195)}q230 ${random(-36, 20)} 460 0`, random(70, 100), mix(soil, WHITE, 0.62), 0.42),
      ),
    ),
    scatter(6, 130, () =>
      filter('wet', flat(oval(0, random(284, 304), random(70, 120), random(14, 22)), mix(verge, blades, 0.3), 0.3)),
    ),
    scatter(7, 110, (x) => filter('dry', line(pathOf(horizonAround(x, 100)), 5, blades, 0.5))),
    scatter(44, 95, () =>
      line(`M0 ${random(56, 300)}q30 ${random(-4, 4)} ${random(30, 90)} 0`, random(1, 3.4), WOOD, 0.3),
    ),
    scatter(12, 12, () => pebble(random(70, 296), mix(shade, WHITE, 0.2))),
    scatter(12, 24, () => grass(0, random(44, 110), blades)),
    scatter(13, 24, () => grass(0, random(226, 306), blades)),
  );
}
