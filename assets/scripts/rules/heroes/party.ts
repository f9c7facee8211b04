import { DataTable } from '../../data/DataTable';
import type { StrategyId } from '../../data/effects';
import { HERO_IDS, LEADER, type HeroId } from '../../data/heroes';
import { BATTLE } from '../../data/tuning';
import type { Game } from '../game';
import type { Refusal } from '../refusal';
import { heroBody, lineUp } from '../road/fighters';
import { restartFight, retrySoon } from '../road/progress';
import type { GameState, HeroState } from '../state';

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
    return joinsAtStage > fromStage && joinsAtStage <= toStage;
  });
}

/** Takes a free slot if there is one, or else waits on the bench. */
export function welcome(game: Game, heroId: HeroId): void {
  const { party, bench, fight, now } = game.state;
  const hero = newHero(heroId);
  if (party.length < BATTLE.partySize) {
    party.push(hero);
    fight.heroes.push(heroBody(hero, now));
    lineUp(game);
    game.emit?.({ type: 'PartyChanged' });
  } else {
    bench.push(hero);
  }
  game.emit?.({ type: 'HeroJoined', heroId });
}

/** The newcomer takes over the training of the hero replaced, so that trying a companion costs nothing. */
export function swapHero(game: Game, incoming: HeroId, outgoing: HeroId): Refusal | undefined {
  const { party, bench, fight, now } = game.state;
  const seat = bench.findIndex(({ id }) => id === incoming);
  const slot = party.findIndex(({ id }) => id === outgoing);
  if (seat < 0) return { reason: 'not_on_bench' };
  if (slot < 0) return { reason: 'not_in_party' };
  if (outgoing === LEADER) return { reason: 'leader_stays' };

  const newcomer = { ...bench[seat], level: party[slot].level };
  bench[seat] = { ...party[slot], level: bench[seat].level };
  party[slot] = newcomer;
  fight.heroes[slot] = heroBody(newcomer, now);
  lineUp(game);
  retrySoon(game);
  game.emit?.({ type: 'PartyChanged' });
  // Or a fallen hero could be traded for a fresh one against a boss who keeps his wounds.
  restartFight(game);
}

export function setStrategy(game: Game, heroId: HeroId, strategy: StrategyId): Refusal | undefined {
  const hero = findHero(game.state, heroId);
  if (!hero) return { reason: 'not_joined' };

  hero.strategy = strategy;
  lineUp(game);
  game.emit?.({ type: 'StrategyChanged', heroId });
}

/** Those yet to join, the soonest first. */
export function awaitedCompanions({ road }: GameState): HeroId[] {
  return companionsBetween(road.highestStage, Infinity);
}
