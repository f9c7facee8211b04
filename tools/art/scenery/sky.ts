import {
  at,
  box,
  cloud,
  dot,
  fade,
  filter,
  flip,
  group,
  line,
  PAPER,
  random,
  times,
  wash,
  WHITE,
  WOOD,
} from '../brush';
import type { RegionPalette } from './region';
import { LAYER_WIDTH } from './tiling';

export const VIEW_HEIGHT = 640;

export const bird = (x: number, y: number, scale: number): string =>
  at(x, y, line('M0 0Q-8 -10 -20 -7', 3.4) + line('M0 0Q8 -13 20 -12', 3.4), scale);

/** Separate fibres rather than noise all over, which would triple the size of the file. */
const paperGrain = (): string =>
  times(900, (i) =>
    line(
      `M${random(0, LAYER_WIDTH)} ${random(0, 350)}q${random(-3, 3)} ${random(-3, 3)} ${random(2, 8)} ${random(-6, 6)}`,
      1.1,
      i % 2 ? WHITE : WOOD,
      i % 2 ? 0.4 : 0.1,
    ),
  );

export const sky = ({ zenith, glow, sun }: RegionPalette): string =>
  group(
    wash(box(0, 0, LAYER_WIDTH, VIEW_HEIGHT), [0, zenith], [0.28, glow], [0.56, PAPER]),
    paperGrain(),
    filter('wet', dot(420, 210, 50, sun, 0.92)),
    fade(0.9, at(468, 244, cloud(WHITE, '#b7a27c'), 0.62)),
    fade(0.55, at(770, 120, flip(cloud(WHITE, '#b7a27c')), 0.5) + at(170, 138, cloud(WHITE, '#b7a27c'), 0.42)),
    bird(484, 164, 0.8),
    bird(514, 184, 0.6),
    bird(460, 180, 0.5),
  );
