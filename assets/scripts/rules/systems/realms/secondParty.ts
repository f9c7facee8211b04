// The late breakthroughs take two parties. The leader is in both, and both fight in the same places' levels and gear.
import { LEADER, type HeroId } from '../../../data/heroes';
import type { Game, GameState, Refusal } from '../../core';
import { barredRefusal, idsOf, isBarred, lineupRefusal, unlessFree } from '../../party';
import { inRows, rankedCompanions } from '../recruit';

export function firstParty({ fight, party }: GameState): HeroId[] {
  return fight.resting ?? idsOf(party);
}

/** How many of the first party must fight twice, for want of companions. */
export function companionsShort(state: GameState): number {
  return Math.max(state.party.length - 1 - state.bench.filter(({ id }) => !isBarred(state, id)).length, 0);
}

function sidesRefusal(state: GameState, heroIds: readonly HeroId[]): Refusal | undefined {
  const twice = firstParty(state).filter((id) => id !== LEADER && !isBarred(state, id) && heroIds.includes(id));
  return twice.length > companionsShort(state) ? { reason: 'in_first_party' } : undefined;
}

/** The player's choice, with the strongest of the rest for any whom the first party has taken, or a vow barred, since. */
export function secondParty(state: GameState): HeroId[] {
  if (state.fight.resting) return idsOf(state.party);
  const chosen = state.realm.secondParty;
  const barredIn = (heroIds: readonly HeroId[]): HeroId[] => heroIds.filter((id) => isBarred(state, id));
  const benched = rankedCompanions(state, firstParty(state));
  const everyone = benched.concat(rankedCompanions(state, benched));
  const ranked = everyone.filter((id) => !isBarred(state, id)).concat(barredIn(everyone));
  if (lineupRefusal(state, chosen)) return inRows(state, ranked);
  const fewestBarred = barredIn(ranked.slice(0, chosen.length - 1)).length;
  if (!sidesRefusal(state, chosen) && barredIn(chosen).length <= fewestBarred) return chosen;
  const stays = (id: HeroId): boolean => id === LEADER || (benched.includes(id) && !isBarred(state, id));
  const spare = ranked.filter((id) => !(chosen.includes(id) && stays(id)));
  return chosen.flatMap((id) => (stays(id) ? [id] : spare.splice(0, 1)));
}

function secondPartyRefusal(state: GameState, heroIds: readonly HeroId[]): Refusal | undefined {
  return (
    lineupRefusal(state, heroIds) ?? barredRefusal(state, secondParty(state), heroIds) ?? sidesRefusal(state, heroIds)
  );
}

/** With `null`, it is the strongest of the rest again. */
export function setSecondParty({ state }: Game, heroIds: readonly HeroId[] | null): Refusal | undefined {
  const refusal = unlessFree(state) ?? (heroIds ? secondPartyRefusal(state, heroIds) : undefined);
  if (refusal) return refusal;
  state.realm.secondParty = heroIds?.slice() ?? [];
}
