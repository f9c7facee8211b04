import type { GameState } from './state';

const STATES = 0x1_0000_0000;
const STEP = 0x6d2b79f5;

type Streams = GameState['random'];

/** Mulberry32, because its whole state is one number that a save can hold. */
function scramble(seed: number): number {
  let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / STATES;
}

/** The stream's next number, from 0 up to 1. */
export function draw(streams: Streams, stream: keyof Streams): number {
  streams[stream] = (streams[stream] + STEP) >>> 0;
  return scramble(streams[stream]);
}

/** A whole number from 0 up to, but not including, `count`. */
export function drawBelow(streams: Streams, stream: keyof Streams, count: number): number {
  return Math.floor(draw(streams, stream) * count);
}

export function drawFrom<Option>(streams: Streams, stream: keyof Streams, options: readonly Option[]): Option {
  return options[drawBelow(streams, stream, options.length)];
}

export function rolls(streams: Streams, stream: keyof Streams, chancePercent: number): boolean {
  return draw(streams, stream) * 100 < chancePercent;
}

/** A stream taken in hand, for a fight's many draws: a signed field that is named outright is several times faster. */
export interface Dice {
  seed: number;
}

export function seedOfDice(stream: number): number {
  return stream | 0;
}

export function streamOfDice({ seed }: Dice): number {
  return seed >>> 0;
}

/** The number that `draw` would have given. */
export function throwDice(dice: Dice): number {
  dice.seed = (dice.seed + STEP) | 0;
  return scramble(dice.seed);
}

export function rollsDice(dice: Dice, chancePercent: number): boolean {
  return throwDice(dice) * 100 < chancePercent;
}

/** Far apart on the generator's one cycle, so that no stream retraces another. */
export function newStreams(seed: number): Streams {
  const at = (eighths: number): number => (seed + eighths * 0x2000_0000) >>> 0;
  return { combat: at(0), loot: at(2), recruit: at(4), story: at(1), wilds: at(3), base: at(5) };
}
