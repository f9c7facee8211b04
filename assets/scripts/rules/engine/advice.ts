// The training that would break a wall, found by rehearsal.
import { REHEARSAL } from '../../data/rehearsal';
import { TRAINING } from '../../data/tuning';
import { Rehearsal } from '../combat';
import type { Game, GameState } from '../core';
import { refit } from '../party';
import { matchupOf } from '../systems/road';
import { lowestLevel, planTraining } from '../systems/training';

/** So many more levels for everyone, at this price. */
export interface Advice {
  levels: number;
  cost: number;
}

export function priced({ party }: GameState, levels: number, knee: number): Advice {
  return { levels, cost: planTraining(party, levels, Infinity, knee).cost };
}

/** Seeks the fewest more levels with which a party wins every trial. It trains the party, so give it a copy. */
export class LevelSearch {
  /** The fewest that are known to do. In the end, nothing if no level would. */
  enough: number | undefined;

  private readonly scratch: Game;
  private readonly stage: number;
  private readonly trained: readonly number[];
  private readonly most: number;
  private tooFew = -1;
  private attempt: { levels: number; rehearsal: Rehearsal } | undefined;

  constructor(scratch: Game, stage: number) {
    this.scratch = scratch;
    this.stage = stage;
    this.trained = scratch.state.party.map(({ level }) => level);
    this.most = TRAINING.lastLevel - lowestLevel(scratch.state.party);
  }

  get isDone(): boolean {
    return (this.enough ?? this.most + 1) - this.tooFew <= 1;
  }

  /** One slice of trials at most. */
  step(): void {
    for (let count = 0; count < REHEARSAL.sliceInFight && !this.isDone; count++) {
      const attempt = this.attempt ?? this.nextAttempt();
      const { trials, wins } = attempt.rehearsal.run(1);
      if (wins < trials) this.tooFew = attempt.levels;
      else if (wins === REHEARSAL.sureTrials) this.enough = attempt.levels;
      this.attempt = wins < trials || wins === REHEARSAL.sureTrials ? undefined : attempt;
    }
  }

  /** From below, since few levels are usually enough: too few fail in one trial, and enough must win them all. */
  private nextAttempt(): { levels: number; rehearsal: Rehearsal } {
    const { scratch, stage, trained, tooFew, enough, most } = this;
    const levels = enough === undefined ? Math.min(Math.max(tooFew * 2 + 1, 0), most) : (tooFew + enough) >> 1;
    scratch.state.party.forEach((hero, place) => (hero.level = Math.min(trained[place] + levels, TRAINING.lastLevel)));
    refit(scratch);
    return { levels, rehearsal: new Rehearsal(matchupOf(scratch, { stage })) };
  }
}
