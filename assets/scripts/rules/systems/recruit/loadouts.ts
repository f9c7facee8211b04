import type { HeroId } from '../../../data/heroes';
import type { Game, GameState, Refusal } from '../../core';
import { arrange, idsOf, lineupWith, setStrategy } from '../../party';
import type { Loadout } from './state';

function unlessExists({ recruit }: GameState, index: number): Refusal | undefined {
  return index in recruit.loadouts ? undefined : { reason: 'no_such_loadout' };
}

export function isFielded({ party }: GameState, loadout: Loadout): boolean {
  return (
    loadout.length === party.length &&
    loadout.every(({ id, strategy }, slot) => party[slot].id === id && party[slot].strategy === strategy)
  );
}

export function saveLoadout({ state }: Game, index: number): Refusal | undefined {
  const refusal = unlessExists(state, index);
  if (refusal) return refusal;

  state.recruit.loadouts[index] = state.party.map(({ id, strategy }) => ({ id, strategy }));
}

/** A team that was saved before the party was full leaves the other places to those who are there. */
function lineupOf({ party }: GameState, loadout: Loadout): HeroId[] {
  return idsOf(loadout).slice(0, party.length).reduce(lineupWith, idsOf(party));
}

export function applyLoadout(game: Game, index: number): Refusal | undefined {
  const { state } = game;
  const missing = unlessExists(state, index);
  if (missing) return missing;
  const loadout = state.recruit.loadouts[index];
  if (loadout.length === 0) return { reason: 'loadout_empty' };
  const refusal = arrange(game, lineupOf(state, loadout));
  if (refusal) return refusal;

  for (const { id, strategy } of loadout) setStrategy(game, id, strategy);
}
