// Where a number or a word can stand on the field, so that it covers no face, no small enemy and no other number.
import { FIELD } from '../../../data/battlefield';
import { overlap, type Box } from '../../effects/boxes';
import type { Spot } from '../../effects/posing';

/** A foe that is any taller is a boss, with room for a number on its belly. */
const SMALL_HEIGHT = 230;
/** A figure's width, and the height of its chin, as shares of its height. */
const BUILD = { width: 0.66, chin: 0.45 };

/** Each is so many units forwards, at a share of the figure's height, and then so many units up. The best is first. */
const TRIES = {
  boss: [
    [76, 0, -26],
    [-76, 0, -26],
    [150, 0.25, 0],
    [-40, 0.1, 0],
    [-70, 0.34, 0],
    [70, 0.36, 0],
  ],
  small: [
    [0, 1, 26],
    [120, 0.75, 0],
    [-120, 0.75, 0],
    [120, 0.35, 0],
    [0, 0, -56],
    [0, 1, 70],
    [-120, 0.35, 0],
  ],
  hero: [
    [56, 0.28, 0],
    [0, 0.22, 0],
    [104, 0.6, 0],
    [0, 1, 22],
    [130, 0.25, 0],
  ],
};

function buildOf({ facing, height }: Spot): keyof typeof TRIES {
  if (facing === 1) return 'hero';
  return height > SMALL_HEIGHT ? 'boss' : 'small';
}

/** The part of a figure that must stay in view. */
export function keptClear(spot: Spot): Box {
  const from = buildOf(spot) === 'small' ? 0 : BUILD.chin;
  const { x, y, height } = spot;
  return { x, y: y + (height * (1 + from)) / 2, width: height * BUILD.width, height: height * (1 - from) };
}

/** Nothing, if there is no room. */
export function roomBy(spot: Spot, width: number, height: number, taken: readonly Box[]): Box | undefined {
  const furthest = (FIELD.width - width) / 2;
  for (const [forwards, share, up] of TRIES[buildOf(spot)]) {
    const x = Math.min(Math.max(spot.x + forwards * (spot.facing ?? 1), -furthest), furthest);
    const box = { x, y: spot.y + spot.height * share + up, width, height };
    const isOnField = box.y >= height / 2 && box.y <= FIELD.height - height / 2;
    if (isOnField && !taken.some((other) => overlap(box, other) > 0)) return box;
  }
  return undefined;
}
