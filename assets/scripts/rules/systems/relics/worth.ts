// What relics would do, before they are picked.
import type { RelicId } from '../../../data/relics';
import { BATTLE, TRAINING } from '../../../data/tuning';
import { Rehearsal, type Matchup } from '../../combat';
import { leastEnough, stageAt, type Game } from '../../core';
import { lifeOf, partyProfile } from '../../party';
import { awayIncomePerMs, heroBonusPercent } from '../income';
import { goldByTime, matchupOf, stageGold } from '../road';
import { kneeOf, trainingCost } from '../training';

const DOUBT = { wins: 2, trials: 4 };
const FARMING_TRIALS = 8;

/** For `matchupAt` and the like only: it has no fighters of its own, and cannot be played. */
export function withRelics(game: Readonly<Game>, held: RelicId[]): Readonly<Game> {
  const { hooks, life } = game;
  const state = { ...game.state, relics: { ...game.state.relics, held } };
  return { ...game, state, life: lifeOf({ state, hooks }, life), bonuses: partyProfile({ state, hooks }).bonuses };
}

export function matchupAt(game: Readonly<Game>, stage: number, level: number): Matchup {
  return matchupOf(game, { stage }, { level });
}

/**
 * The least level, the same for all, at which a stage is won about as often as not. A reborn party may be hundreds
 * of levels from there, where no relic would show any effect.
 */
export function levelInDoubt(game: Readonly<Game>, stage: number): number {
  return leastEnough(0, TRAINING.lastLevel, (level) =>
    new Rehearsal(matchupAt(game, stage, level)).winsAtLeast(DOUBT.wins, DOUBT.trials),
  );
}

/** Gold for each millisecond away, for a party that farms the stage before a boss, and tries that boss in between. */
export function incomeAtWall(game: Readonly<Game>, stage: number, level: number, trials = FARMING_TRIALS): number {
  const meanMs = (fought: number): number => {
    const { results } = new Rehearsal(matchupAt(game, fought, level)).run(trials);
    return results.reduce((sum, { ms }) => sum + ms, 0) / trials + BATTLE.marchMs;
  };
  const farmMs = meanMs(stage - 1);
  // The fight that is under way when the retry is due is finished first.
  const farmingMs = BATTLE.retryMs + farmMs / 2;
  // Relics open long after repeated wins have begun to pay by time.
  const gold = goldByTime(stageGold(game, stageAt(stage - 1)), farmMs);
  const battle = (gold * farmingMs) / farmMs / (farmingMs + meanMs(stage));
  const heroPercent = heroBonusPercent(game.state.party.map((hero) => ({ ...hero, level })));
  return battle + awayIncomePerMs(stage - 1, heroPercent);
}

/** In percent: of what is earned at a wall, if battles pay otherwise, and of the price of a level past the knee. */
export function goldShift(
  [before, after]: readonly Readonly<Game>[],
  stage: number,
  level: number,
): Record<'income' | 'price', number> {
  const change = (of: (game: Readonly<Game>) => number): number => (100 * of(after)) / of(before) - 100;
  const pastBoth = Math.max(kneeOf(before), kneeOf(after));
  return {
    income: before.bonuses.bounty === after.bonuses.bounty ? 0 : change((game) => incomeAtWall(game, stage, level)),
    price: change((game) => trainingCost(pastBoth, kneeOf(game))),
  };
}
