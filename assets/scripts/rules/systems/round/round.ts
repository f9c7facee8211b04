import type { Stack } from '../../../data/items';
import { unlessOpen, type Game, type GameEvent, type GameState, type Refusal } from '../../core';
import { gainsSince, holdings, type Gains } from '../leader';
import { CHORES, nextChore, type ChoreId } from './chores';

/** What a round did, and all that it brought, even what it went on to use. An item may be in several stacks. */
export interface RoundReport extends Gains {
  done: Partial<Record<ChoreId, number>>;
  items: Stack[];
}

/** Nothing, for an event that does not tell of a gain. */
function itemsTold(event: GameEvent): Stack[] | undefined {
  if (event.type === 'Swept') return event.haul.items;
  if (event.type === 'ProduceCollected') return event.stacks;
  if (event.type !== 'PrizesPaid') return undefined;
  return event.prizes.flatMap(({ kind, count }) =>
    kind === 'income_minutes' || kind === 'tickets' ? [] : [{ item: kind, count }],
  );
}

export function roundRefusal(state: GameState): Refusal | undefined {
  return unlessOpen(state, 'daily') ?? (nextChore(state) ? undefined : { reason: 'round_done' });
}

/** Check `roundRefusal` first. It goes on until nothing is left, since a prize may be more tickets. */
export function doChores(game: Game): RoundReport {
  const { state, emit } = game;
  const before = holdings(state);
  const done: RoundReport['done'] = {};
  const items: Stack[] = [];
  // The chores' own news of their gains goes into the one report.
  game.emit =
    emit &&
    ((event) => {
      const told = itemsTold(event);
      if (told) items.push(...told);
      else emit(event);
    });
  for (let id = nextChore(state); id; id = nextChore(state)) {
    const count = CHORES[id].due(state);
    if (CHORES[id].run(game)) break;
    done[id] = (done[id] ?? 0) + count;
  }
  game.emit = emit;
  return { ...gainsSince(state, before), done, items };
}

export function doRound(game: Game): Refusal | undefined {
  const refusal = roundRefusal(game.state);
  if (refusal) return refusal;

  const report = doChores(game);
  game.emit?.({ type: 'RoundDone', report });
}
