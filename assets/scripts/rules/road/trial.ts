// A fight under the real rules, in a scratch copy of the game.
import { createGame } from '../game';
import { profilesOf } from '../heroes/profile';
import { percentOf } from '../percent';
import type { GameState } from '../state';
import { fightDueAt, stepFight, type Outcome } from './battle';
import { newFight } from './fighters';

/**
 * `cooldownPercent` is how much of each cooldown is left at the start, since a fight inherits them from the last.
 * Only what a fight changes is copied: the rest of the state is shared, and read.
 */
export function fightTrial(real: GameState, stage: number, cooldownPercent: number, seed: number): Outcome {
  const profiles = profilesOf(real);
  const state: GameState = {
    ...real,
    random: { ...real.random, combat: seed },
    party: real.party.map((hero, slot) => ({
      ...hero,
      skillAt: real.now + percentOf(profiles[slot].skill.cooldownMs, cooldownPercent),
    })),
    fight: newFight(profiles, stage, real.now),
    leader: JSON.parse(JSON.stringify(real.leader)) as GameState['leader'],
    totals: { ...real.totals },
  };
  const trial = createGame(state);
  for (;;) {
    state.now = Math.max(state.now, fightDueAt(trial));
    const outcome = stepFight(trial);
    if (outcome) return outcome;
  }
}
