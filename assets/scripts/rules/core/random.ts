// Draws from the saved streams. A stream is a seed, which is put into the game's dice for as long as they are thrown.
import type { Game } from './game';
import type { Streams } from './registry';

type StreamId = keyof Streams;

export function draw({ state, dice }: Game, stream: StreamId): number {
  dice.seed = state.random[stream] | 0;
  const drawn = dice.roll();
  state.random[stream] = dice.seed >>> 0;
  return drawn;
}

/** A whole number from 0 up to, but not including, `count`. */
export function drawBelow(game: Game, stream: StreamId, count: number): number {
  return Math.floor(draw(game, stream) * count);
}

export function drawFrom<Option>(game: Game, stream: StreamId, options: readonly Option[]): Option {
  return options[drawBelow(game, stream, options.length)];
}

/** Each is as likely as its share of all the weight. */
export function drawWeighted<Option>(
  game: Game,
  stream: StreamId,
  options: readonly Option[],
  weightOf: (option: Option) => number,
): Option {
  let left = draw(game, stream) * options.reduce((sum, option) => sum + weightOf(option), 0);
  return options.find((option) => (left -= weightOf(option)) < 0) ?? options[0];
}

export function rolls(game: Game, stream: StreamId, chancePercent: number): boolean {
  return draw(game, stream) * 100 < chancePercent;
}
