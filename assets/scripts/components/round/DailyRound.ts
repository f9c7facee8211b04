import { _decorator, Node, Prefab } from 'cc';
import { isOpen } from '../../rules/core';
import { isRoundDue, type RoundReport } from '../../rules/systems/round';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openPopupAbout } from '../popups/openPopup';
import { requests } from '../shell/requests';
import { StateView, type Triggers } from '../shell/StateView';
import { RoundPopup } from './RoundPopup';

const { ccclass, property } = _decorator;

/** The one button that does the daily round, and then shows what it did. */
@ccclass('DailyRound')
export class DailyRound extends StateView {
  @property({ type: GameButton, tooltip: 'Hidden until the daily tasks open' }) private button: GameButton = null!;
  @property({ type: Node, tooltip: 'Shown while a round is due' }) private dot: Node = null!;
  @property({ type: Prefab, tooltip: 'The RoundPopup, which opens once a round is done' })
  private popup: Prefab = null!;

  protected readonly triggers: Triggers = ['StatsChanged', 'RoundDone'];
  /** Tickets and tasks come due with no event. */
  protected readonly showsTime = true;

  protected onLoad(): void {
    this.button.onPress(() => GlobalThis.dispatch({ type: 'DoRound' }));
  }

  protected listen(): void {
    GlobalThis.on('RoundDone', ({ report }) => this.tell(report), this);
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    this.button.node.active = isOpen(state, 'daily');
    this.dot.active = isRoundDue(state);
  }

  private tell(report: RoundReport): void {
    requests.emit({ type: 'PlaySound', sound: 'coins' });
    openPopupAbout(this.popup, RoundPopup, (view) => view.tell(report));
  }
}
