// The training that would break a wall, found by trial fights.
import { TRAINING } from '../../data/tuning';
import { percentOf, type Game, type GameState } from '../core';
import { refit } from '../party';
import { FULL_HUNDREDTHS } from '../systems/leader';
import { fightTrial } from '../systems/road';
import { kneeOf, lowestLevel, planTraining } from '../systems/training';
import { copyGame } from './game';

/** So many more levels for everyone, at this price. */
export interface Advice {
  levels: number;
  cost: number;
}

/** A party must win with each share of its cooldowns left. The hardest come first, so that a weak one fails soonest. */
const TRIAL_COOLDOWN_PERCENTS = [100, 100, 90, 80, 70, 60, 50, 40, 30, 20, 10, 0];

/** Whether the party of a copy wins every trial, with so many more levels than it has now. */
export function trialsOn(scratch: Game, stage: number): (levels: number) => boolean {
  const { leader, party } = scratch.state;
  const trained = party.map(({ level }) => level);
  // A try at a wall starts with a full gourd and any focus, whatever the farming has left of them just now.
  leader.gourd.sipsTaken = 0;
  const winsTrial = (cooldownPercent: number, seed: number): boolean => {
    leader.focusHundredths = percentOf(FULL_HUNDREDTHS, 100 - cooldownPercent);
    return fightTrial(scratch, stage, cooldownPercent, seed) === 'won';
  };
  return (levels) => {
    party.forEach((hero, slot) => (hero.level = Math.min(trained[slot] + levels, TRAINING.lastLevel)));
    refit(scratch);
    return TRIAL_COOLDOWN_PERCENTS.every(winsTrial);
  };
}

/** Nothing when not even `most` would do. */
export function fewestLevels(winsWith: (levels: number) => boolean, most: number): number | undefined {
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
  return enough;
}

export function priced({ party }: GameState, levels: number, knee: number): Advice {
  return { levels, cost: planTraining(party, levels, Infinity, knee).cost };
}

/** Nothing when no level would do. */
export function adviseTraining(state: GameState, stage: number): Advice | undefined {
  const scratch = copyGame(state);
  const levels = fewestLevels(trialsOn(scratch, stage), TRAINING.lastLevel - lowestLevel(state.party));
  return levels === undefined ? undefined : priced(state, levels, kneeOf(scratch));
}
