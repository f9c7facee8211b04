// Cores and pills move the knee up by single levels.
import { AIDS, type AidId } from '../../../data/realms';
import { coreOf, stageAt, type Game, type GameState, type Refusal } from '../../core';
import { countOf, takeItems } from '../../party';

export function aidsHeld(state: GameState, aid: AidId): number {
  return AIDS[aid].items.reduce((sum, item) => sum + countOf(state, item), 0);
}

/** Nothing, once this rank has had all that it can take. */
export function aidPrice({ realm }: GameState, aid: AidId): number | undefined {
  return AIDS[aid].prices[realm.aids[aid]];
}

export function aidRefusal(state: GameState, aid: AidId): Refusal | undefined {
  const price = aidPrice(state, aid);
  if (price === undefined) return { reason: 'aids_spent' };
  const missing = price - aidsHeld(state, aid);
  if (missing <= 0) return undefined;
  return {
    reason: 'not_enough_items',
    item: aid === 'cores' ? coreOf(stageAt(state.road.stage)) : 'realm_pill',
    missing,
  };
}

export function takeAid(game: Game, aid: AidId): Refusal | undefined {
  const { state } = game;
  const refusal = aidRefusal(state, aid);
  if (refusal) return refusal;

  let owed = aidPrice(state, aid) ?? 0;
  for (const item of AIDS[aid].items) {
    const count = Math.min(owed, countOf(state, item));
    if (count > 0) takeItems(game, [{ item, count }]);
    owed -= count;
  }
  state.realm.aids[aid] += 1;
  game.emit?.({ type: 'KneeMoved', aid });
}
