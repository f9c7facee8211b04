// What would break a wall, found by trial fights.
import { BATTLE, SECOND_MS, TRAINING } from '../../data/tuning';
import { partyDps } from '../combat';
import { percentOf, stageAt, type Game, type GameState, type Wall } from '../core';
import { refit } from '../party';
import { incomePerSecond } from '../systems/income';
import { FULL_HUNDREDTHS } from '../systems/leader';
import { fightTrial, stageGold } from '../systems/road';
import { kneeOf, lowestLevel, planTraining } from '../systems/training';
import { killTimeMs } from './forecast';
import { copyGame } from './game';

/** So many more levels for everyone, at this price. */
export interface Advice {
  levels: number;
  cost: number;
}

/** A party must win with each share of its cooldowns left. The hardest come first, so that a weak one fails soonest. */
const TRIAL_COOLDOWN_PERCENTS = [100, 100, 90, 80, 70, 60, 50, 40, 30, 20, 10, 0];

/** Nothing when no level would do. */
export function adviseTraining(state: GameState, stage: number): Advice | undefined {
  const scratch = copyGame(state);
  const { leader } = scratch.state;
  // A try at a wall starts with a full gourd and any focus, whatever the farming has left of them just now.
  leader.gourd.sipsTaken = 0;
  const winsTrial = (cooldownPercent: number, seed: number): boolean => {
    leader.focusHundredths = percentOf(FULL_HUNDREDTHS, 100 - cooldownPercent);
    return fightTrial(scratch, stage, cooldownPercent, seed) === 'won';
  };
  const winsWith = (levels: number): boolean => {
    state.party.forEach(({ level }, slot) => {
      scratch.state.party[slot].level = Math.min(level + levels, TRAINING.lastLevel);
    });
    refit(scratch);
    return TRIAL_COOLDOWN_PERCENTS.every(winsTrial);
  };

  const most = TRAINING.lastLevel - lowestLevel(state.party);
  let tooFew = -1;
  let enough = 0;
  // From below, since few levels are usually enough: too few fail in one trial, and enough must win them all.
  while (!winsWith(enough)) {
    if (enough === most) return undefined;
    tooFew = enough;
    enough = Math.min(enough * 2 + 1, most);
  }
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (winsWith(middle)) enough = middle;
    else tooFew = middle;
  }
  return { levels: enough, cost: planTraining(state.party, enough, Infinity, kneeOf(scratch)).cost };
}

/** About how long income and farming take to make up the cost. */
export function savingTimeMs(game: Readonly<Game>, wall: Wall, cost: number): number {
  const farmed = stageAt(wall.farmStage);
  const farmMs = Math.min(killTimeMs(farmed.hp, partyDps(game.heroes)), BATTLE.limitMs) + BATTLE.marchMs;
  const farmingShare = BATTLE.retryMs / (BATTLE.retryMs + BATTLE.limitMs);
  const goldPerMs = incomePerSecond(game) / SECOND_MS + (stageGold(game, farmed) / farmMs) * farmingShare;
  return Math.max(cost - game.state.gold, 0) / goldPerMs;
}
