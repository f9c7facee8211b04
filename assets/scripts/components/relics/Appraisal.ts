import type { RelicId } from '../../data/relics';
import { Comparison, Rehearsal } from '../../rules/combat';
import type { Game } from '../../rules/core';
import { goldShift, heldAfter, levelInDoubt, matchupAt, nextBoss, withRelics } from '../../rules/systems/relics';

export interface Verdict {
  comparison: Comparison;
  gold: ReturnType<typeof goldShift>;
}

/** Sets each relic of an offer against what is held now. Training changes none of it, so it is kept while the road runs on. */
export class Appraisal {
  readonly stage: number;
  readonly level: number;
  private readonly game: Readonly<Game>;
  private readonly before: Rehearsal;
  private readonly verdicts = new Map<string, Verdict>();

  constructor(game: Readonly<Game>) {
    this.game = game;
    this.stage = nextBoss(game.state);
    this.level = levelInDoubt(game, this.stage);
    this.before = new Rehearsal(matchupAt(game, this.stage, this.level));
  }

  of(relic: RelicId, replacing?: RelicId): Verdict {
    const { game, stage, level, verdicts } = this;
    const held = heldAfter(game.state.relics.held, relic, replacing);
    const known = verdicts.get(held.join());
    if (known) return known;
    const after = withRelics(game, held);
    const comparison = new Comparison(this.before, new Rehearsal(matchupAt(after, stage, level)));
    const verdict = { comparison, gold: goldShift([game, after], stage, level) };
    verdicts.set(held.join(), verdict);
    return verdict;
  }
}
