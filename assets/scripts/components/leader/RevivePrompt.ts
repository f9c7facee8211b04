import { _decorator, Label, ProgressBar } from 'cc';
import { USUAL_RULES } from '../../data/fightRules';
import { risesAt } from '../../rules/systems/leader';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { StateView, type Triggers } from '../shell/StateView';
import { countdown, words } from '../text/words';

const { ccclass, property } = _decorator;

/** Asks for the taps that get the fallen leader up, and takes them: on the dock, or on himself. */
@ccclass('RevivePrompt')
export class RevivePrompt extends StateView {
  @property({ type: [GameButton], tooltip: 'Any of them helps him up. They show only while he is down' })
  private buttons: GameButton[] = [];
  @property({ type: ProgressBar, tooltip: 'How far the taps have mended him' }) private bar: ProgressBar = null!;
  @property({ type: Label, tooltip: 'Counts down to his rising, or to the loss of the fight' })
  private timeLabel: Label = null!;

  protected readonly triggers: Triggers = ['Ticked', 'LeaderMended', 'BattleStarted'];

  protected onLoad(): void {
    for (const button of this.buttons) button.onPress(() => GlobalThis.dispatch({ type: 'TapLeader' }));
  }

  protected redraw(): void {
    const { leader, fight, now } = GlobalThis.state;
    for (const { node } of this.buttons) node.active = leader.down !== null;
    if (!leader.down) return;

    const upAt = risesAt(leader.down);
    const lostAt = (fight.wipedAt ?? Infinity) + USUAL_RULES.wipeMs;
    const time = countdown(Math.min(upAt, lostAt) - now);
    this.bar.progress = leader.down.mendedPercent / 100;
    this.timeLabel.string = words(lostAt < upAt ? 'battle.revive.wipe' : 'battle.revive.alone', { time });
  }
}
