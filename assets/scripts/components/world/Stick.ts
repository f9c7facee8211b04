import {
  _decorator,
  Component,
  type EventKeyboard,
  type EventTouch,
  Input,
  input,
  KeyCode,
  Node,
  UITransform,
  Vec3,
} from 'cc';
import { DIRECTIONS, type Direction } from '../../rules/world';
import { PopupLayer } from '../popups/PopupLayer';
import { requests } from '../shell/requests';

const { ccclass, property } = _decorator;

const DEAD_ZONE = 18;
const THROW = 52;

const KEYS: Readonly<Record<number, Direction | undefined>> = {
  [KeyCode.KEY_W]: 'n',
  [KeyCode.KEY_A]: 'w',
  [KeyCode.KEY_S]: 's',
  [KeyCode.KEY_D]: 'e',
  [KeyCode.ARROW_UP]: 'n',
  [KeyCode.ARROW_LEFT]: 'w',
  [KeyCode.ARROW_DOWN]: 's',
  [KeyCode.ARROW_RIGHT]: 'e',
};

/** One of eight directions, from a thumb or from the keys. */
@ccclass('Stick')
export class Stick extends Component {
  @property(UITransform) private pad: UITransform = null!;
  @property(Node) private knob: Node = null!;
  @property({ type: PopupLayer, tooltip: 'The keys do nothing under a popup' }) private popups: PopupLayer = null!;

  direction?: Direction;
  onTurn?: (direction: Direction | undefined) => void;

  private heldKeys: number[] = [];
  private isTouched = false;

  protected onEnable(): void {
    this.node.on(Node.EventType.TOUCH_START, this.touched, this);
    this.node.on(Node.EventType.TOUCH_MOVE, this.pushed, this);
    this.node.on(Node.EventType.TOUCH_END, this.release, this);
    this.node.on(Node.EventType.TOUCH_CANCEL, this.release, this);
    input.on(Input.EventType.KEY_DOWN, this.keyDown, this);
    input.on(Input.EventType.KEY_UP, this.keyUp, this);
    requests.on('Interrupted', this.release, this);
  }

  protected onDisable(): void {
    this.node.targetOff(this);
    input.off(Input.EventType.KEY_DOWN, this.keyDown, this);
    input.off(Input.EventType.KEY_UP, this.keyUp, this);
    requests.off(this);
    this.release();
  }

  private touched(touch: EventTouch): void {
    this.isTouched = true;
    this.pushed(touch);
  }

  private pushed(touch: EventTouch): void {
    if (!this.isTouched) return;
    const location = touch.getUILocation();
    const { x, y } = this.pad.convertToNodeSpaceAR(new Vec3(location.x, location.y));
    this.tilt(x, y);
  }

  private release(): void {
    this.isTouched = false;
    this.hold([]);
  }

  private keyDown({ keyCode }: EventKeyboard): void {
    if (KEYS[keyCode] && !this.popups.top) this.hold([...this.heldKeys, keyCode]);
  }

  private keyUp({ keyCode }: EventKeyboard): void {
    if (KEYS[keyCode]) this.hold(this.heldKeys.filter((held) => held !== keyCode));
  }

  private hold(keys: number[]): void {
    this.heldKeys = keys;
    const push = (direction: Direction): number => (keys.some((key) => KEYS[key] === direction) ? THROW : 0);
    this.tilt(push('e') - push('w'), push('n') - push('s'));
  }

  private tilt(x: number, y: number): void {
    const length = Math.hypot(x, y);
    const share = Math.min(1, THROW / length);
    this.knob.setPosition(x * share, y * share);
    const eighths = Math.round((Math.atan2(-y, x) * 4) / Math.PI);
    const direction = length < DEAD_ZONE ? undefined : DIRECTIONS[(eighths + DIRECTIONS.length) % DIRECTIONS.length];
    if (direction === this.direction) return;
    this.direction = direction;
    this.onTurn?.(direction);
  }
}
