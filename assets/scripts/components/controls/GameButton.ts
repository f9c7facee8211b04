import { _decorator, Button, Component, Node, type EventTouch } from 'cc';
import { requests } from '../shell/requests';
import { taps } from './taps';

const { ccclass, property, requireComponent } = _decorator;

const HOLD_SECONDS = 0.45;
const REPEAT_SECONDS = 0.12;

/** A Button that clicks audibly, takes no stray tap, and can repeat while it is held. */
@ccclass('GameButton')
@requireComponent(Button)
export class GameButton extends Component {
  @property({ tooltip: 'Takes both taps of a double tap' }) private rapid = false;
  @property({ tooltip: 'Is rapid, and presses again and again while held' }) private repeats = false;

  private action: (() => unknown) | undefined;
  private repeated = false;

  get isRapid(): boolean {
    return this.rapid || this.repeats;
  }

  /** An action that returns something, such as a refusal, ends the repeating. */
  onPress(action: () => unknown): void {
    this.action = action;
  }

  /** On behalf of a tap that has already been taken. */
  press(): void {
    requests.emit({ type: 'Tapped' });
    this.action?.();
  }

  pressByKey(): void {
    if (taps.key(this, this.isRapid)) this.press();
  }

  protected onEnable(): void {
    this.node.on(Button.EventType.CLICK, this.click, this);
    this.node.on(Node.EventType.TOUCH_START, this.touch, this);
    this.node.on(Node.EventType.TOUCH_END, this.stopRepeating, this);
    this.node.on(Node.EventType.TOUCH_CANCEL, this.stopRepeating, this);
  }

  protected onDisable(): void {
    this.node.targetOff(this);
    this.stopRepeating();
  }

  private touch(event: EventTouch): void {
    taps.begin({ target: this, place: event.getUILocation(), rapid: this.isRapid });
    this.repeated = false;
    this.stopRepeating();
    if (this.repeats) this.scheduleOnce(this.startRepeating, HOLD_SECONDS);
  }

  private click(): void {
    // Letting go after a hold is not one more press.
    if (taps.end(this) && !this.repeated) this.press();
  }

  private startRepeating(): void {
    this.schedule(this.repeat, REPEAT_SECONDS);
  }

  private stopRepeating(): void {
    this.unschedule(this.startRepeating);
    this.unschedule(this.repeat);
  }

  private repeat(): void {
    this.repeated = true;
    if (!taps.isHeld(this) || this.action?.()) this.stopRepeating();
  }
}
