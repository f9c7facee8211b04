import { DataTable } from '../../data/DataTable';
import type { StrategyId } from '../../data/effects';
import { HERO_IDS, LEADER, type HeroId } from '../../data/heroes';
import { BATTLE } from '../../data/tuning';
import { heroBody } from '../combat';
import type { Game, GameState, Refusal } from '../core';
import { profileOf } from './profile';
import { refit } from './refit';
import { findHero, newHero, type HeroState } from './state';

/** The companions who join on first clearing any stage after `fromStage`, up to `toStage`. */
export function companionsBetween(fromStage: number, toStage: number): HeroId[] {
  return HERO_IDS.filter((id) => {
    const { joinsAtStage } = DataTable.heroes[id];
    return joinsAtStage !== undefined && joinsAtStage > fromStage && joinsAtStage <= toStage;
  });
}

/** Takes a free slot, fresh for the fight under way, or else waits on the bench. */
export function admit(game: Game, heroId: HeroId): void {
  const { state } = game;
  const hero = newHero(heroId);
  if (state.party.length >= BATTLE.partySize) {
    state.bench.push(hero);
    return;
  }
  state.party.push(hero);
  state.fight.heroes.push(heroBody(profileOf(game, hero), state.now));
  refit(game);
  game.emit?.({ type: 'PartyChanged' });
}

/** For one who joins along the road. */
export function welcome(game: Game, heroId: HeroId): void {
  admit(game, heroId);
  game.emit?.({ type: 'HeroJoined', heroId });
}

/** A hero as he would fight: one outside the party has the least training that he could take over. */
export function asFielded(state: GameState, heroId: HeroId): HeroState {
  const hero = findHero(state, heroId) ?? newHero(heroId);
  if (state.party.includes(hero) || state.party.length < BATTLE.partySize) return hero;
  const companions = state.party.filter(({ id }) => id !== LEADER);
  return { ...hero, level: Math.min(...companions.map(({ level }) => level)) };
}

export function setStrategy(game: Game, heroId: HeroId, strategy: StrategyId, follows?: HeroId): Refusal | undefined {
  const hero = findHero(game.state, heroId);
  if (!hero || (follows && !findHero(game.state, follows))) return { reason: 'not_joined' };

  hero.strategy = strategy;
  if (strategy === 'after_ally' && follows) hero.follows = follows;
  else delete hero.follows;
  game.emit?.({ type: 'StrategyChanged', heroId });
}

/** Those yet to join, the soonest first. */
export function awaitedCompanions({ road }: GameState): HeroId[] {
  return companionsBetween(road.highestStage, Infinity);
}
