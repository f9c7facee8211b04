import { LEADER, type HeroId } from '../../../data/heroes';
import type { Game, GameState, Refusal } from '../../core';
import { dress, findHero, outfitOf, regroup, setStrategy } from '../../party';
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

/** A hero from the bench comes with no gear of his own, or it would stay in the slot for the next team. */
function seat(game: Game, heroId: HeroId, slot: number): void {
  const { party, bench, items } = game.state;
  const outgoing = party[slot];
  if (heroId === outgoing.id || heroId === LEADER || outgoing.id === LEADER) return;
  const from = party.some(({ id }) => id === heroId) ? party : bench;
  const place = from.findIndex(({ id }) => id === heroId);
  const incoming = from[place];
  if (from === bench) dress(game, heroId, []);
  party[slot] = { ...incoming, level: outgoing.level };
  from[place] = { ...outgoing, level: incoming.level };
  const [brought, left] = [outfitOf(items, heroId), outfitOf(items, outgoing.id)];
  dress(game, heroId, left);
  dress(game, outgoing.id, brought);
}

/** Training and gear stay with the slots, so a team is the same whatever teams were fielded before it. */
export function applyLoadout(game: Game, index: number): Refusal | undefined {
  const { state } = game;
  const refusal = unlessExists(state, index);
  if (refusal) return refusal;
  const loadout = state.recruit.loadouts[index];
  if (loadout.length === 0) return { reason: 'loadout_empty' };
  if (loadout.some(({ id }) => !findHero(state, id))) return { reason: 'not_joined' };

  for (const { id, strategy } of loadout) setStrategy(game, id, strategy);
  const before = state.party.map(({ id }) => id);
  loadout.slice(0, before.length).forEach(({ id }, slot) => seat(game, id, slot));
  if (state.party.some(({ id }, slot) => id !== before[slot])) regroup(game);
}
