import { _decorator, Label, Node, ProgressBar } from 'cc';
import { USUAL_RULES } from '../../data/fightRules';
import { risesAt } from '../../rules/systems/leader';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { StateView, type Triggers } from '../shell/StateView';
import { countdown, words } from '../text/words';

const { ccclass, property } = _decorator;

/** Covers the fallen leader, and takes the taps that get him up. */
@ccclass('RevivePrompt')
export class RevivePrompt extends StateView {
  @property(GameButton) private button: GameButton = null!;
  @property(ProgressBar) private bar: ProgressBar = null!;
  @property(Label) private timeLabel: Label = null!;
  @property({ type: Node, tooltip: 'Hidden while he is down: he cannot drink, and it would be in the way' })
  private gourd: Node = null!;

  protected readonly triggers: Triggers = ['Ticked', 'LeaderMended', 'BattleStarted'];

  protected onLoad(): void {
    this.button.onPress(() => GlobalThis.dispatch({ type: 'TapLeader' }));
  }

  protected redraw(): void {
    const { leader, fight, now } = GlobalThis.state;
    this.button.node.active = leader.down !== null;
    this.gourd.active = leader.down === null;
    if (!leader.down) return;

    const upAt = risesAt(leader.down);
    const lostAt = (fight.wipedAt ?? Infinity) + USUAL_RULES.wipeMs;
    const time = countdown(Math.min(upAt, lostAt) - now);
    this.bar.progress = leader.down.mendedPercent / 100;
    this.timeLabel.string = words(lostAt < upAt ? 'battle.revive.wipe' : 'battle.revive.alone', { time });
  }
}
