import { LOADOUT_COUNT } from '../../../data/recruit';
import { listOf, modifierOf, type Game, type GameState, type Refusal } from '../../core';
import { arrange, findHero, idsOf, lineupOver, setStrategy, standsAs, wornItems } from '../../party';
import type { Loadout } from './state';
import { dressTeam, isDressed } from './teamGear';

/** Every place for a team that the player has, saved in or not. */
export function loadoutsOf(game: Readonly<Game>): Loadout[] {
  const { loadouts } = game.state.recruit;
  return listOf(
    Math.max(LOADOUT_COUNT + modifierOf(game, 'savedTeams'), loadouts.length),
    (index) => loadouts[index] ?? [],
  );
}

function unlessExists(game: Game, index: number): Refusal | undefined {
  return index in loadoutsOf(game) ? undefined : { reason: 'no_such_loadout' };
}

export function isFielded(state: GameState, loadout: Loadout): boolean {
  const { party } = state;
  return (
    standsAs(state, idsOf(loadout)) &&
    loadout.every(
      ({ strategy, follows }, place) => party[place].strategy === strategy && party[place].follows === follows,
    ) &&
    isDressed(state, loadout)
  );
}

export function saveLoadout(game: Game, index: number): Refusal | undefined {
  const { state } = game;
  const refusal = unlessExists(game, index);
  if (refusal) return refusal;

  state.recruit.loadouts = loadoutsOf(game);
  state.recruit.loadouts[index] = state.party.map(({ id, strategy, follows }) => ({
    id,
    strategy,
    ...(follows && { follows }),
    gear: wornItems(state, id),
  }));
}

export function applyLoadout(game: Game, index: number): Refusal | undefined {
  const { state } = game;
  const missing = unlessExists(game, index);
  if (missing) return missing;
  const loadout = loadoutsOf(game)[index];
  if (loadout.length === 0) return { reason: 'loadout_empty' };
  if (loadout.some(({ id }) => !findHero(state, id))) return { reason: 'not_joined' };
  const refusal = arrange(game, lineupOver(state, idsOf(loadout)));
  if (refusal) return refusal;

  for (const { id, strategy, follows } of loadout) setStrategy(game, id, strategy, follows);
  dressTeam(game, loadout);
}
