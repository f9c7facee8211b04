// What an effect on the screen is made of. A visual is a list of strokes, and a stroke is one picture on one path.

type Pair = readonly [number, number];

/** A point that is found from the two figures between which a visual is played. */
export interface Mark {
  /** From 0, the caster, to 1, the target. */
  readonly along: number;
  /** From 0, the feet, to 1, the top. */
  readonly up: number;
  /** Then so many units the way that the caster faces, and upwards. */
  readonly x: number;
  readonly y: number;
}

/** A pair is the first value and the last. Angles are degrees anticlockwise, for a caster who faces right. */
export interface Manner {
  /** `snap` overshoots a little, and `swing` goes there and back. */
  readonly ease?: 'in' | 'out' | 'snap' | 'swing';
  /** The share of its time in which it moves, grows and turns. Then it rests. */
  readonly arrives?: number;
  /** The height of its arc. */
  readonly lob?: number;
  readonly size?: number | Pair;
  /** Multiply its size one way only. */
  readonly wide?: number | Pair;
  readonly tall?: number | Pair;
  readonly turn?: number | Pair;
  /** It points along its path. */
  readonly aims?: true;
  /** It stays at its first mark, and its picture, which is 100 long, is stretched towards the second. */
  readonly spans?: true;
  /** It is as large as suits the figure on which it ends. */
  readonly fits?: true;
  /** It has writing on it, and is never mirrored. */
  readonly reads?: true;
  /** The shares of its time in which it fades in, and out. */
  readonly fade?: Pair;
  readonly opacity?: number;
  readonly tint?: string;
  /** Reduced motion leaves it out. */
  readonly flash?: true;

  readonly copies?: number;
  readonly gapMs?: number;
  /** The copies are strewn so far each way, or stand in a row with this step, or on a ring with these radii. */
  readonly scatter?: Pair;
  readonly row?: Pair;
  readonly ring?: Pair;
  /** Times round the ring. */
  readonly laps?: number;
  /** They fly apart, so far. */
  readonly spray?: number;
  /** In a visual that is held: it follows the hold's progress and not the clock, one copy after another. */
  readonly fills?: true;
}

export interface Stroke extends Manner {
  readonly picture: string;
  readonly from: Mark;
  readonly to: Mark;
  readonly afterMs: number;
  readonly ms: number;
}

export type Visual = readonly Stroke[];

/** When a plain blow reaches its target, and when anything that is cast does. */
export const BLOW_LANDS_MS = 120;
export const CAST_LANDS_MS = 360;

export const caster = (up: number, x = 0, y = 0): Mark => ({ along: 0, up, x, y });
/** In the gap between the two sides. */
export const midway = (up: number, x = 0, y = 0): Mark => ({ along: 0.72, up, x, y });
export const target = (up: number, x = 0, y = 0): Mark => ({ along: 1, up, x, y });

export const HAND = caster(0.5, 50);
export const CHEST = target(0.42);
export const FEET = target(0);

/** `time` is when it starts, and how long it lasts. */
export function fly(picture: string, from: Mark, to: Mark, time: Pair, manner: Manner = {}): Stroke {
  return { ...manner, picture, from, to, afterMs: time[0], ms: time[1] };
}

export function put(picture: string, at: Mark, time: Pair, manner: Manner = {}): Stroke {
  return fly(picture, at, at, time, manner);
}

/** For a visual that is held: it is always there, and sways with this period. */
export function stay(picture: string, at: Mark, periodMs: number, manner: Manner = {}): Stroke {
  return put(picture, at, [0, periodMs], { fits: true, fade: [0, 0], ease: 'swing', ...manner });
}

/** Manners that many strokes share. */
export const POP: Manner = { size: [0.3, 1], ease: 'snap', arrives: 0.3 };
export const SPROUT: Manner = { tall: [0.05, 1], ease: 'snap', arrives: 0.3, fits: true };
export const DROP: Manner = { ease: 'in', arrives: 0.3 };
export const SHOT: Manner = { aims: true, fade: [0.1, 0] };
