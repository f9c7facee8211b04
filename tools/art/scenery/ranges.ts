import { at, fade, group, random, times, type Point } from '../brush';
import { pagoda } from './buildings';
import { mist, peak, ridgeLine, summitOf } from './peaks';
import { pine } from './plants';
import type { RegionPalette } from './region';
import { LAYER_WIDTH, wrapped } from './tiling';

interface Range {
  /** From left to right. Low peaks between the tall ones let the sun and the landmark show. */
  readonly heights: readonly number[];
  readonly footY: number;
  readonly colour: string;
  readonly ink: number;
  /** What stands behind the summit of the first peak. */
  readonly crown?: (summit: Point) => string;
}

function range({ heights, footY, colour, ink, crown }: Range): string {
  const spacing = LAYER_WIDTH / heights.length;
  const peaks = heights.map((typicalHeight, i) => {
    const height = typicalHeight * random(0.92, 1.08);
    const width = 165 + height * random(0.42, 0.62);
    const ridge = ridgeLine(width, height);
    const drawing = peak(ridge, colour, ink) + (i === 0 && crown ? crown(summitOf(ridge)) : '');
    return wrapped((i + random(0.1, 0.7)) * spacing, width / 2 + 10, at(0, footY, drawing));
  });
  const banks = times(4, (i) => wrapped((i + random()) * 240, 220, mist(0, footY - random(32, 46), 170, 0.7)));
  return group(peaks, banks);
}

export const farRange = ({ farPeaks }: RegionPalette): string =>
  fade(0.55, range({ heights: [225, 175, 100, 70, 190, 235, 150, 185], footY: 326, colour: farPeaks, ink: 0 }));

export const middleRange = ({ middlePeaks }: RegionPalette): string =>
  range({
    heights: [180, 130, 115, 225, 150, 110],
    footY: 364,
    colour: middlePeaks,
    ink: 0.45,
    crown: ([x, y]) => fade(0.85, at(x, y + 8, pagoda(), 0.36)),
  });

export const nearRange = ({ nearPeaks }: RegionPalette): string =>
  range({
    heights: [250, 125, 105, 190],
    footY: 380,
    colour: nearPeaks,
    ink: 0.8,
    crown: ([x, y]) => at(x + 14, y + 42, pine(), 0.56, 26),
  });
