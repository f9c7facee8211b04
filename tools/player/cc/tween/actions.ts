import { Vec3 } from '../core/values';
import { type Easing, easingNamed } from './easing';

/** Shows an action as it is after so many seconds. Time only goes forward, and ends exactly at its length. */
export type Seek = (seconds: number) => void;

export interface Action {
  readonly seconds: number;
  begin(target: object): Seek;
}

export interface TweenOptions {
  readonly easing?: string | Easing;
  onUpdate?(target: object, ratio: number): void;
  onComplete?(target: object): void;
}

const SHORTEST_SECONDS = 1e-7;

type Numbers = Record<string, number>;

export function instant(effect: (target: object) => void): Action {
  return { seconds: 0, begin: (target) => () => effect(target) };
}

export function change(wantedSeconds: number, props: object, options: TweenOptions, relative: boolean): Action {
  // Unlike a call or a set, a change of no length ends only in the next frame.
  const seconds = Math.max(wantedSeconds, SHORTEST_SECONDS);
  const { easing = 'linear', onUpdate, onComplete, ...others } = options;
  for (const name of Object.keys(others)) throw new Error(`The built-in player lacks the tween option "${name}".`);
  const ease = typeof easing === 'string' ? easingNamed(easing) : easing;
  return {
    seconds,
    begin(target) {
      const tracks = Object.entries(props).map(([key, goal]) => track(target, key, goal, relative));
      return (elapsed) => {
        const ratio = elapsed / seconds;
        const progress = ratio === 1 ? 1 : ease(ratio);
        for (const apply of tracks) apply(progress);
        onUpdate?.(target, ratio);
        if (ratio === 1) onComplete?.(target);
      };
    },
  };
}

/** Moves one property: a number, or an object of numbers such as a Vec3 or a Color. */
function track(target: object, key: string, goal: number | Numbers, relative: boolean): (progress: number) => void {
  const between = (from: number, to: number, progress: number): number => from + (relative ? to : to - from) * progress;
  const present: unknown = Reflect.get(target, key);
  if (present === undefined) throw new Error(`There is no "${key}" to tween on a ${target.constructor.name}.`);
  if (typeof goal === 'number')
    return (progress) => Reflect.set(target, key, between(present as number, goal, progress));
  // Nearly every tween is of a position or a scale, which named parts make several times cheaper.
  if (present instanceof Vec3 && goal instanceof Vec3) {
    const [start, end, point] = [present.clone(), goal.clone(), new Vec3()];
    return (progress) => {
      point.set(
        between(start.x, end.x, progress),
        between(start.y, end.y, progress),
        between(start.z, end.z, progress),
      );
      Reflect.set(target, key, point);
    };
  }
  const from = { ...(present as Numbers) };
  const to = { ...goal };
  const parts = Object.keys(to);
  const value: Numbers = Object.assign(Object.create(Object.getPrototypeOf(present)), from);
  return (progress) => {
    for (const part of parts) value[part] = between(from[part], to[part], progress);
    Reflect.set(target, key, value);
  };
}

/** Runs `count` actions one after another. */
function series(count: number, seconds: number, actionAt: (index: number) => Action): Action {
  return {
    seconds,
    begin(target) {
      let index = 0;
      let startedAt = 0;
      let seek: Seek | undefined;
      return (elapsed) => {
        for (; index < count; index++) {
          const action = actionAt(index);
          seek ??= action.begin(target);
          if (elapsed < seconds && elapsed - startedAt < action.seconds) return seek(Math.max(0, elapsed - startedAt));
          seek(action.seconds);
          seek = undefined;
          startedAt += action.seconds;
        }
      };
    },
  };
}

export function sequence(actions: readonly Action[]): Action {
  return series(
    actions.length,
    actions.reduce((sum, action) => sum + action.seconds, 0),
    (index) => actions[index],
  );
}

export function repeat(action: Action, times: number): Action {
  if (times === Infinity && action.seconds <= SHORTEST_SECONDS)
    throw new Error('A tween cannot repeat for ever a step that takes no time.');
  return series(times, action.seconds * times, () => action);
}

export function parallel(actions: readonly Action[]): Action {
  const seconds = Math.max(...actions.map((action) => action.seconds));
  return {
    seconds,
    begin(target) {
      // In a sequence of its own, an action that ends early is left alone from then on.
      const seeks = actions.map((action) => sequence([action]).begin(target));
      return (elapsed) => {
        for (const seek of seeks) seek(elapsed);
      };
    },
  };
}
