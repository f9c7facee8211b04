// How fast gold comes in, and so how long a price takes to save.
import { AWAY, BATTLE, SECOND_MS } from '../../data/tuning';
import { newTrial, playFight } from '../combat';
import { FairDice, stageAt, type Game } from '../core';
import { awayIncome, heroBonusPercent, incomePerSecond } from '../systems/income';
import { stageEncounter, stageGold } from '../systems/road';

/** Gold for each millisecond. */
export interface Earnings {
  battle: number;
  watchedIncome: number;
  /** It is paid for only the first hours of an absence. */
  awayIncome: number;
}

/** With the march that follows it. */
function fightMs({ state, heroes }: Readonly<Game>, stage: number): number {
  const encounter = stageEncounter(state.road, stage);
  const fight = newTrial(heroes, encounter, 0, 50);
  playFight(fight, encounter, new FairDice(0), Infinity);
  return fight.clock.now + BATTLE.marchMs;
}

/** At a wall, the party farms until a retry is due, and earns nothing while it loses that. */
function battleGoldPerMs(game: Readonly<Game>): number {
  const { wall, stage, reached } = game.state.road;
  const farmed = wall?.farmStage ?? Math.max(Math.min(stage, reached), 1);
  const [gold, farmMs] = [stageGold(game, stageAt(farmed)), fightMs(game, farmed)];
  if (!wall) return gold / farmMs;
  const wins = Math.ceil((BATTLE.retryMs - BATTLE.marchMs) / farmMs);
  return (wins * gold) / (wins * farmMs + fightMs(game, stage));
}

export function earningsOf(game: Readonly<Game>): Earnings {
  const { road, party } = game.state;
  return {
    battle: battleGoldPerMs(game),
    watchedIncome: incomePerSecond(game) / SECOND_MS,
    awayIncome: awayIncome(road.highestStage, heroBonusPercent(party), AWAY.incomeCapMs) / AWAY.incomeCapMs,
  };
}

export function watchingMs({ battle, watchedIncome }: Earnings, gold: number): number {
  return Math.max(gold, 0) / (battle + watchedIncome);
}

/** For a player who leaves, and comes back only when the gold is there or the party has stopped fighting. */
export function waitMs(earnings: Earnings, gold: number): number {
  const watched = watchingMs(earnings, gold);
  if (watched <= AWAY.afterMs) return watched;
  const { battle, awayIncome: income } = earnings;
  const allIncome = income * AWAY.incomeCapMs;
  const wholeAbsence = allIncome + battle * AWAY.fightCapMs;
  const rest = gold % wholeAbsence;
  const lastMs = Math.max(rest / (battle + income), (rest - allIncome) / battle);
  return Math.floor(gold / wholeAbsence) * AWAY.fightCapMs + lastMs;
}
