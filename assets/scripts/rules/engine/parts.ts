// The state, put together from the systems' parts.
import { seedAfter, totalsOf, type GameState, type Streams } from '../core';
import { SYSTEMS } from './systems';

export const PARTS = SYSTEMS.flatMap(({ parts }) => Object.entries(parts));

const STREAM_STARTS = SYSTEMS.flatMap(({ streams = {} }) => Object.entries(streams));

export function newStreams(seed: number): Streams {
  const streams = Object.fromEntries(STREAM_STARTS.map(([id, share]) => [id, seedAfter(seed, share)]));
  return streams as Record<keyof Streams, number>;
}

export function freshState(seed: number): GameState {
  const parts = Object.fromEntries(PARTS.map(([key, part]) => [key, part.fresh()]));
  return { now: 0, random: newStreams(seed), totals: totalsOf(() => 0), ...parts } as GameState;
}
