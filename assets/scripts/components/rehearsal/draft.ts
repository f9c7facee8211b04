// The party on trial. It is no part of the game until it is fielded.
import type { StrategyId } from '../../data/effects';
import type { HeroId } from '../../data/heroes';
import type { Command, GameState } from '../../rules/core';
import { findHero, newHero, type HeroState, type Imagining } from '../../rules/party';
import type { Lineup } from '../lineup/lineups';

export type Draft = Required<Pick<Imagining, 'party' | 'strategies' | 'follows'>> & Pick<Imagining, 'beast'>;

export type Casting = Pick<HeroState, 'strategy' | 'follows'>;

export function draftOf(state: GameState, lineup: Lineup): Draft {
  return { party: lineup.heroIds(state), strategies: {}, follows: {} };
}

export function withCasting<Party extends Draft>(
  draft: Party,
  heroId: HeroId,
  strategy: StrategyId,
  follows?: HeroId,
): Party {
  return {
    ...draft,
    strategies: { ...draft.strategies, [heroId]: strategy },
    follows: { ...draft.follows, [heroId]: follows },
  };
}

export function castingIn(state: GameState, draft: Draft, heroId: HeroId): Casting {
  const hero = findHero(state, heroId) ?? newHero(heroId);
  const strategy = draft.strategies[heroId] ?? hero.strategy;
  return { strategy, follows: strategy === 'after_ally' ? (draft.follows[heroId] ?? hero.follows) : undefined };
}

export function castsAnew(state: GameState, draft: Draft, heroId: HeroId): boolean {
  const [now, then] = [{ ...draft, strategies: {}, follows: {} }, draft].map((each) => castingIn(state, each, heroId));
  return now.strategy !== then.strategy || now.follows !== then.follows;
}

/** None, if it is the party as it stands. */
export function commandsToField(state: GameState, lineup: Lineup, draft: Draft): Command[] {
  const stands = lineup.heroIds(state).join() === draft.party.join();
  const arranging = stands ? [] : [lineup.command(draft.party.slice())];
  if (draft.beast !== undefined && draft.beast !== state.roadBeast)
    arranging.push({ type: 'FieldBeast', uid: draft.beast });
  const recast = draft.party.filter((heroId) => castsAnew(state, draft, heroId));
  return arranging.concat(
    recast.map((heroId) => ({ type: 'SetStrategy', heroId, ...castingIn(state, draft, heroId) })),
  );
}
