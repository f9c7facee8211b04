import { _decorator } from 'cc';
import { StateView, type Triggers } from '../shell/StateView';
import { InnButton } from './InnButton';

const { ccclass, property } = _decorator;

/** The doors to every system that has no tab of its own. */
@ccclass('InnPanel')
export class InnPanel extends StateView {
  @property({ type: [InnButton], tooltip: 'Every door, in any order' }) private buttons: InnButton[] = [];

  protected readonly triggers: Triggers = ['StatsChanged', 'BattleStarted'];

  protected redraw(): void {
    for (const button of this.buttons) button.show();
  }
}
