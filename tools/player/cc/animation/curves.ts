import type { SavedObject } from '../assets/catalog';
import { refuseUnsupported } from '../assets/limits';
import { easingNamed } from '../tween/easing';

/** A number as a function of seconds. */
export type Curve = (time: number) => number;

interface SavedKeyframe extends SavedObject {
  readonly value: number;
  readonly interpolationMode?: number;
  readonly easingMethod?: number;
}

const CONSTANT = 1;
/** The engine counts two times this close as the same. */
const EPSILON = 1e-6;

/** By their number in the engine's `EasingMethod`. */
const EASING_NAMES: Record<number, string | undefined> = {
  0: 'linear',
  2: 'quadIn',
  3: 'quadOut',
  4: 'quadInOut',
  7: 'cubicOut',
  18: 'sineIn',
  19: 'sineOut',
  20: 'sineInOut',
  34: 'backIn',
  35: 'backOut',
};

/** A saved cc.RealCurve, or nothing if it has no keyframes. A keyframe says how the value leaves it. */
export function readCurve(saved: SavedObject): Curve | undefined {
  const times = saved._times as readonly number[];
  const keyframes = saved._values as readonly SavedKeyframe[];
  if (times.length === 0) return undefined;
  keyframes.forEach(refuseUnsupported);
  const easings = keyframes.map(({ interpolationMode, easingMethod = 0 }) =>
    interpolationMode === CONSTANT ? () => 0 : easingNamed(EASING_NAMES[easingMethod] ?? String(easingMethod)),
  );
  return (time) => {
    let next = 0;
    while (next < times.length && times[next] <= time + EPSILON) next += 1;
    if (next === 0) return keyframes[0].value;
    const { value } = keyframes[next - 1];
    if (next === times.length) return value;
    const ratio = Math.max(time - times[next - 1], 0) / (times[next] - times[next - 1]);
    return value + (keyframes[next].value - value) * easings[next - 1](ratio);
  };
}
