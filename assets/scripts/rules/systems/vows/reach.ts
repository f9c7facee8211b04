// How far today's party would get under a vow, by rehearsal.
import type { HeroId } from '../../../data/heroes';
import { STAGES } from '../../../data/tuning';
import { REACH, tierRow, type VowTier } from '../../../data/vows';
import { Rehearsal, type Matchup } from '../../combat';
import { copyJson, type Game } from '../../core';
import { lifeOf, type Imagining } from '../../party';
import { matchupOf } from '../road';
import { partyUnder } from './binding';

/** Any stage as it would be fought under a vow, with today's training, gear and relics. It shares the game's state. */
export function matchupsUnder(game: Readonly<Game>, vow: VowTier): (stage: number, imagining: Imagining) => Matchup {
  const state = { ...game.state, vow };
  const bound = { ...game, state, life: lifeOf({ state, hooks: game.hooks }) };
  return (stage, imagining) => matchupOf(bound, { stage }, imagining);
}

/** Bosses differ, so one that is won says little of those before it. Walking starts behind so many won in a row. */
const SURE_BOSSES = 3;

/** It goes back from boss to boss until it is on firm ground, and then walks on to the first stage that it loses. */
export class ReachSearch {
  readonly party: readonly HeroId[];
  isDone = false;
  /** In the end, the last stage that would be cleared, and the goal at most. */
  reached: number;

  private readonly goal: number;
  private readonly matchupAt: ReturnType<typeof matchupsUnder>;
  private bossesWon = 0;

  constructor(game: Readonly<Game>, vow: VowTier) {
    const state = copyJson(game.state);
    this.party = partyUnder(state, vow);
    this.goal = tierRow(vow).goal;
    this.matchupAt = matchupsUnder({ ...game, state }, vow);
    this.reached = Math.floor(Math.min(this.goal, state.road.highestStage) / STAGES.perChapter) * STAGES.perChapter;
  }

  /** The trials of one stage. */
  step(): void {
    if (this.bossesWon < SURE_BOSSES && this.reached > 0) {
      this.bossesWon = this.wins(this.reached) ? this.bossesWon + 1 : 0;
      if (this.bossesWon < SURE_BOSSES) this.reached -= STAGES.perChapter;
      return;
    }
    this.bossesWon = SURE_BOSSES;
    if (this.reached < this.goal && this.wins(this.reached + 1)) this.reached += 1;
    else this.isDone = true;
  }

  private wins(stage: number): boolean {
    return new Rehearsal(this.matchupAt(stage, { party: this.party })).winsAtLeast(REACH.wins, REACH.trials);
  }
}
