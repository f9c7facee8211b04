import { DataTable } from '../../data/DataTable';
import type { StrategyId } from '../../data/effects';
import { HERO_IDS, LEADER, type HeroId } from '../../data/heroes';
import { BATTLE } from '../../data/tuning';
import type { Game } from '../game';
import type { Refusal } from '../refusal';
import { heroBody, refit } from '../road/fighters';
import { restartFight, retrySoon } from '../road/progress';
import type { GameState, HeroState } from '../state';
import { profileOf } from './profile';

export function newHero(id: HeroId): HeroState {
  return { id, level: 1, strategy: DataTable.heroes[id].strategy, skillAt: 0 };
}

/** A hero who has joined, in the party or on the bench. */
export function findHero({ party, bench }: GameState, heroId: HeroId): HeroState | undefined {
  return party.concat(bench).find(({ id }) => id === heroId);
}

/** The companions who join on first clearing any stage after `fromStage`, up to `toStage`. */
export function companionsBetween(fromStage: number, toStage: number): HeroId[] {
  return HERO_IDS.filter((id) => {
    const { joinsAtStage } = DataTable.heroes[id];
    return joinsAtStage !== undefined && joinsAtStage > fromStage && joinsAtStage <= toStage;
  });
}

/** Puts a hero in a slot of the party, fresh for the fight under way. */
export function seat(game: Game, slot: number, hero: HeroState): void {
  const { state } = game;
  state.party[slot] = hero;
  state.fight.heroes[slot] = heroBody(profileOf(state, hero), state.now);
  refit(game);
  game.emit?.({ type: 'PartyChanged' });
}

/** Takes a free slot if there is one, or else waits on the bench. */
export function welcome(game: Game, heroId: HeroId): void {
  const { party, bench } = game.state;
  if (party.length < BATTLE.partySize) seat(game, party.length, newHero(heroId));
  else bench.push(newHero(heroId));
  game.emit?.({ type: 'HeroJoined', heroId });
}

/** The newcomer takes over the training of the hero replaced, so that trying a companion costs nothing. */
export function swapHero(game: Game, incoming: HeroId, outgoing: HeroId): Refusal | undefined {
  const { party, bench } = game.state;
  const place = bench.findIndex(({ id }) => id === incoming);
  const slot = party.findIndex(({ id }) => id === outgoing);
  if (place < 0) return { reason: 'not_on_bench' };
  if (slot < 0) return { reason: 'not_in_party' };
  if (outgoing === LEADER) return { reason: 'leader_stays' };

  const newcomer = { ...bench[place], level: party[slot].level };
  bench[place] = { ...party[slot], level: bench[place].level };
  seat(game, slot, newcomer);
  retrySoon(game);
  // Or a fallen hero could be traded for a fresh one against a boss who keeps his wounds.
  restartFight(game);
}

export function setStrategy(game: Game, heroId: HeroId, strategy: StrategyId): Refusal | undefined {
  const hero = findHero(game.state, heroId);
  if (!hero) return { reason: 'not_joined' };

  hero.strategy = strategy;
  game.emit?.({ type: 'StrategyChanged', heroId });
}

/** Those yet to join, the soonest first. */
export function awaitedCompanions({ road }: GameState): HeroId[] {
  return companionsBetween(road.highestStage, Infinity);
}
