import { _decorator, Label, Prefab } from 'cc';
import { LEADER } from '../../data/heroes';
import { GOURD, type SipThreshold } from '../../data/leader';
import { leaderOf, sipsLeft, sipsWhenFull } from '../../rules/systems/leader';
import { GlobalThis } from '../../state/GlobalThis';
import { ButtonValue } from '../controls/ButtonValue';
import { TextButton } from '../controls/TextButton';
import { GearPopup } from '../items/GearPopup';
import { openPopupAbout } from '../popups/openPopup';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** The gourd's numbers, when he drinks by himself, and the way to its slots. */
@ccclass('GourdCard')
export class GourdCard extends StateView {
  @property({ type: Prefab, tooltip: 'Opens on the slots button, at the leader' }) private gearPopup: Prefab = null!;
  @property(Label) private ruleLabel: Label = null!;
  @property(TextButton) private slotsButton: TextButton = null!;
  @property({ type: [ButtonValue], tooltip: 'Each value is one of SIP_THRESHOLDS: a percentage of HP, or 0 for never' })
  private thresholds: ButtonValue[] = [];

  protected readonly triggers: Triggers = ['StatsChanged', 'Sipped', 'BattleStarted'];

  protected onLoad(): void {
    this.slotsButton.onPress(() => openPopupAbout(this.gearPopup, GearPopup, (popup) => (popup.heroId = LEADER)));
    for (const { button, value } of this.thresholds) {
      button.onPress(() => GlobalThis.dispatch({ type: 'SetSipThreshold', percent: value as SipThreshold }));
    }
  }

  protected redraw(): void {
    const { game, state } = GlobalThis;
    const full = sipsWhenFull(game);
    setProse(
      this.ruleLabel,
      words(full === 0 ? 'leader.gourd.none' : 'leader.gourd.rule', {
        left: sipsLeft(game),
        full,
        percent: leaderOf(game)?.bonuses.sipHeal ?? 0,
        fights: GOURD.refillFights,
      }),
    );
    this.slotsButton.show(words('leader.gourd.slots'), full === 0 ? 'jade' : 'paper');
    for (const { button, value: percent } of this.thresholds) {
      const caption = words(percent === 0 ? 'leader.gourd.never' : 'leader.gourd.under', { percent });
      button.show(caption, percent === state.leader.gourd.thresholdPercent ? 'jade' : 'paper');
    }
  }
}
