import { LEADER } from '../../data/heroes';
import type { Game } from '../game';
import { findHero, regroup, setStrategy, tradePlaces } from '../heroes/party';
import type { Refusal } from '../refusal';
import type { GameState, HeroState } from '../state';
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

/** Those who stay keep their training and gear. Those who come take over from those who go, in the order of the slots. */
export function applyLoadout(game: Game, index: number): Refusal | undefined {
  const { state } = game;
  const refusal = unlessExists(state, index);
  if (refusal) return refusal;
  const loadout = state.recruit.loadouts[index];
  if (loadout.length === 0) return { reason: 'loadout_empty' };
  if (loadout.some(({ id }) => !findHero(state, id))) return { reason: 'not_joined' };

  for (const { id, strategy } of loadout) setStrategy(game, id, strategy);
  const before = state.party.map(({ id }) => id);
  const savedSlot = (hero: HeroState): number => loadout.findIndex(({ id }) => id === hero.id);
  for (const { id } of loadout) {
    const place = state.bench.findIndex((hero) => hero.id === id);
    const slot = state.party.findIndex((hero) => hero.id !== LEADER && savedSlot(hero) < 0);
    if (place >= 0 && slot >= 0) tradePlaces(game, place, slot);
  }
  if (state.party.every((hero) => savedSlot(hero) >= 0)) state.party.sort((a, b) => savedSlot(a) - savedSlot(b));
  if (state.party.some(({ id }, slot) => id !== before[slot])) regroup(game);
}
