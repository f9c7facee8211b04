// The late breakthroughs take two parties. The leader is in both, and both fight in the same places' levels and gear.
import { LEADER, type HeroId } from '../../../data/heroes';
import type { Game, GameState, Refusal } from '../../core';
import { idsOf, lineupRefusal, unlessFree } from '../../party';
import { inRows, rankedCompanions } from '../recruit';

export function firstParty({ fight, party }: GameState): HeroId[] {
  return fight.resting ?? idsOf(party);
}

/** How many of the first party must fight twice, for want of companions. */
export function companionsShort({ party, bench }: GameState): number {
  return Math.max(party.length - 1 - bench.length, 0);
}

function sidesRefusal(state: GameState, heroIds: readonly HeroId[]): Refusal | undefined {
  const twice = firstParty(state).filter((id) => id !== LEADER && heroIds.includes(id));
  return twice.length > companionsShort(state) ? { reason: 'in_first_party' } : undefined;
}

/** The player's choice, with the strongest of the rest for any whom the first party has taken since. */
export function secondParty(state: GameState): HeroId[] {
  if (state.fight.resting) return idsOf(state.party);
  const chosen = state.realm.secondParty;
  const free = rankedCompanions(state, firstParty(state));
  const ranked = free.concat(rankedCompanions(state, free));
  if (lineupRefusal(state, chosen)) return inRows(state, ranked);
  if (!sidesRefusal(state, chosen)) return chosen;
  const stays = (id: HeroId): boolean => id === LEADER || free.includes(id);
  const spare = ranked.filter((id) => !(chosen.includes(id) && stays(id)));
  return chosen.flatMap((id) => (stays(id) ? [id] : spare.splice(0, 1)));
}

/** With `null`, it is the strongest of the rest again. */
export function setSecondParty({ state }: Game, heroIds: readonly HeroId[] | null): Refusal | undefined {
  const refusal =
    unlessFree(state) ?? (heroIds ? (lineupRefusal(state, heroIds) ?? sidesRefusal(state, heroIds)) : undefined);
  if (refusal) return refusal;
  state.realm.secondParty = heroIds?.slice() ?? [];
}
