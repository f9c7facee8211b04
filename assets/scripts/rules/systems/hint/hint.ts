// One hint a day names one swap. The rest of a boss is the player's to solve.
import { stageAt, type Game, type GameState, type Refusal } from '../../core';
import { barredRefusal } from '../../party';
import { fightAhead } from '../road';
import { HintSearch, possibleSwaps } from './search';
import type { Hint, Swap } from './state';

export function todaysHint({ hint, daily }: GameState): Hint | undefined {
  return hint?.day === daily.daysBegun.length ? hint : undefined;
}

export function hintRefusal(state: GameState): Refusal | undefined {
  if (todaysHint(state)?.swap) return { reason: 'hint_spent' };
  if (state.bench.length === 0) return { reason: 'bench_empty' };
}

export function canSwap(state: GameState, { incoming, outgoing }: Swap): boolean {
  return possibleSwaps(state).some((swap) => swap.incoming === incoming && swap.outgoing === outgoing);
}

/** At a boss's wall, unless it has been asked there today already. */
export function isHintDue(state: GameState): boolean {
  const { wall, stage } = state.road;
  return wall !== null && stageAt(stage).boss && !hintRefusal(state) && todaysHint(state)?.stage !== stage;
}

function bestSwap(game: Game): Swap | null {
  const search = new HintSearch(game);
  while (!search.isDone) search.step();
  return search.found;
}

export function askHint(game: Game, found?: Swap | null): Refusal | undefined {
  const { state } = game;
  const refusal = hintRefusal(state);
  if (refusal) return refusal;
  if (found && !canSwap(state, found)) return barredRefusal(state, [], [found.incoming]) ?? { reason: 'not_on_bench' };

  const swap = found === undefined ? bestSwap(game) : found && { incoming: found.incoming, outgoing: found.outgoing };
  state.hint = { day: state.daily.daysBegun.length, stage: fightAhead(state).stage, swap };
  game.emit?.({ type: 'HintGiven' });
}
