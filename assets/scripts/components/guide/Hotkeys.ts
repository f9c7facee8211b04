import { _decorator, Component, Input, input, KeyCode, type EventKeyboard } from 'cc';
import { TAB_IDS } from '../../data/guide/tabs';
import { PopupLayer } from '../popups/PopupLayer';
import { requests } from '../shell/requests';
import { Landmark } from './Landmark';

const { ccclass, property } = _decorator;

/** The main screen's keys: a digit for each tab, and Enter or Space for Train all. */
@ccclass('Hotkeys')
export class Hotkeys extends Component {
  @property({ type: PopupLayer, tooltip: 'The digit keys do nothing while a popup is open' })
  private popups: PopupLayer = null!;

  protected onEnable(): void {
    input.on(Input.EventType.KEY_DOWN, this.keyDown, this);
    requests.on('Confirm', this.trainAll, this);
  }

  protected onDisable(): void {
    input.off(Input.EventType.KEY_DOWN, this.keyDown, this);
    requests.off(this);
  }

  private keyDown({ keyCode }: EventKeyboard): void {
    const tab = TAB_IDS.find((_, index) => KeyCode.DIGIT_1 + index === (keyCode as number));
    if (tab && !this.popups.top) requests.emit({ type: 'OpenTab', tab });
  }

  private trainAll(): void {
    Landmark.showing('train_all')?.button.pressByKey();
  }
}
