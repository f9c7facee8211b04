// What would break a wall, found by fighting it in a scratch game under the real rules.
import { BATTLE, SECOND_MS, TRAINING } from '../../data/tuning';
import { incomePerSecond } from '../economy/income';
import { createGame, newGame } from '../game';
import { heroSkill } from '../heroes/stats';
import { planTraining } from '../heroes/training';
import { percentOf } from '../percent';
import type { GameState, HeroState, Wall } from '../state';
import { advance } from '../time/advance';
import { newFight } from './fighters';
import { forecast } from './forecast';
import { stageAt } from './stages';

/** So many more levels for everyone, at this price. */
export interface Advice {
  levels: number;
  cost: number;
}

/**
 * How much of each cooldown is left as a trial starts, since a retry inherits them from the fight before.
 * A party must win every trial, each on other luck. The hardest come first, so that a weak party fails soonest.
 */
const TRIAL_COOLDOWN_PERCENTS = [100, 100, 90, 80, 70, 60, 50, 40, 30, 20, 10, 0];

function winsTrial(party: readonly HeroState[], stage: number, cooldownPercent: number, seed: number): boolean {
  const { state } = newGame(seed);
  state.party = party.map((hero) => ({ ...hero, skillAt: percentOf(heroSkill(hero).cooldownMs, cooldownPercent) }));
  state.road = { ...state.road, stage, highestStage: stage };
  state.fight = newFight(state.party, stage, 0);
  const { fight } = state;
  const trial = createGame(state);
  while (fight.endedAt === null) advance(trial, BATTLE.marchMs);
  return state.totals.wins > 0;
}

/** Nothing when not even the level cap would do. */
export function adviseTraining(party: readonly HeroState[], stage: number): Advice | undefined {
  const mostLevels = TRAINING.levelCap - Math.min(...party.map(({ level }) => level));
  for (let levels = 0; levels <= mostLevels; levels++) {
    const plan = planTraining(party, levels, Infinity);
    const trained = party.map((hero, slot) => ({ ...hero, level: hero.level + plan.levels[slot] }));
    const wins = TRIAL_COOLDOWN_PERCENTS.every((percent, seed) => winsTrial(trained, stage, percent, seed));
    if (wins) return { levels, cost: plan.cost };
  }
}

/** About how long income and farming take to make up the cost. */
export function savingTimeMs(state: GameState, wall: Wall, cost: number): number {
  const farmed = stageAt(wall.farmStage);
  const farmMs = forecast(state.party, farmed).killMs + BATTLE.marchMs;
  const farmingShare = BATTLE.retryMs / (BATTLE.retryMs + BATTLE.limitMs);
  const goldPerMs = incomePerSecond(state) / SECOND_MS + (farmed.gold / farmMs) * farmingShare;
  return Math.max(cost - state.gold, 0) / goldPerMs;
}
