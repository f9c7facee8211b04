import { _decorator, Label, ProgressBar } from 'cc';
import type { FamilyId } from '../../data/daily/families';
import type { Prize } from '../../data/daily/prizes';
import type { Command } from '../../rules';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { shareWords } from '../text/changes';
import { words } from '../text/words';
import { PrizeCard } from './PrizeCard';
import { goalWords } from './words';

const { ccclass, property } = _decorator;

interface Goal {
  family: FamilyId;
  goal: number;
  reached: number;
  prize: Prize;
  claimed: boolean;
  claim: Command;
}

/** What a task and an achievement have in common: a goal, the way to it, and a prize to claim. */
@ccclass('GoalRow')
export abstract class GoalRow extends PrizeCard {
  @property(Label) private goalLabel: Label = null!;
  @property(ProgressBar) private meter: ProgressBar = null!;
  @property({ type: Label, tooltip: 'Gives way to the claim button once the goal is reached' })
  private progressLabel: Label = null!;
  @property({ type: TextButton, tooltip: 'Shown only while the prize can be claimed' })
  private claimButton: TextButton = null!;

  protected showGoal({ family, goal, reached, prize, claimed, claim }: Goal): void {
    const done = claimed ? goal : Math.min(reached, goal);
    const claimable = done === goal && !claimed;
    this.showPrize(prize, claimed ? 'paid' : claimable ? 'due' : 'ahead');
    this.goalLabel.string = goalWords(family, goal);
    this.meter.progress = done / goal;
    this.progressLabel.string = claimed ? words('prize.claimed') : shareWords(done, goal);
    this.progressLabel.node.active = !claimable;
    this.claimButton.node.active = claimable;
    this.claimButton.show(words('prize.claim'), 'jade');
    this.claimButton.onPress(() => GlobalThis.dispatch(claim));
  }
}
