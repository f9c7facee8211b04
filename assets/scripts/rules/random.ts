import type { GameState } from './state';

const STATES = 0x1_0000_0000;

/** The stream's next number, from 0 up to 1. Mulberry32, because its whole state is one number that a save can hold. */
export function draw(streams: GameState['random'], stream: keyof GameState['random']): number {
  const seed = (streams[stream] + 0x6d2b79f5) >>> 0;
  streams[stream] = seed;
  let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / STATES;
}
