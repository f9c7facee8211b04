import { _decorator, Input, input, instantiate, KeyCode, Node, Prefab, type EventKeyboard } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { isBackKey } from '../../state/platform';
import { TextButton } from '../controls/TextButton';
import { Landmark } from '../guide/Landmark';
import { requests, type Question } from '../shell/requests';
import { StateView, type Triggers } from '../shell/StateView';
import { CloseButton } from './CloseButton';
import { openPopupAbout } from './openPopup';
import { QuestionPopup } from './QuestionPopup';

const { ccclass, property } = _decorator;

/** The frames that end a long catch-up have enough to do: a save, a redraw, and often a new region's pictures. */
const AFTER_CATCH_UP_SECONDS = 0.4;

function goBack(popup: Node | undefined): void {
  if (!popup) requests.emit({ type: 'Back' });
  else if (popup.getComponentInChildren(CloseButton)) popup.active = false;
}

function confirm(popup: Node | undefined): void {
  if (!popup) return requests.emit({ type: 'Confirm' });
  const actions = popup.getComponentsInChildren(Landmark).filter(({ enabledInHierarchy }) => enabledInHierarchy);
  // If none can be done, the first says why not.
  const ready = actions.find(({ node }) => node.getComponent(TextButton)?.look !== 'disabled');
  (ready ?? actions.shift())?.button.pressByKey();
}

/** Opens popups, each over those before it. A popup is made on its first opening, and kept. */
@ccclass('PopupLayer')
export class PopupLayer extends StateView {
  @property({ type: Prefab, tooltip: 'Opens by itself while an absence is unreported, and closes all others' })
  private offlineReward: Prefab = null!;
  @property({ type: Prefab, tooltip: 'The QuestionPopup, which `ask` opens' }) private question: Prefab = null!;

  protected readonly triggers: Triggers = ['AwayReportChanged'];
  private readonly popups = new Map<Prefab, Node>();
  private isWaiting = false;

  /** The popup that lies over all others, if any is open. */
  get top(): Node | undefined {
    return this.node.children.filter(({ active }) => active).pop();
  }

  protected listen(): void {
    GlobalThis.on('Halted', this.closeAll, this);
    GlobalThis.on('CatchingUp', this.wait, this);
    requests.on('OpenPopup', ({ prefab, prepare }) => this.open(prefab, prepare), this);
    requests.on('Ask', ({ question }) => this.ask(question), this);
    input.on(Input.EventType.KEY_DOWN, this.keyDown, this);
  }

  protected onDisable(): void {
    super.onDisable();
    input.off(Input.EventType.KEY_DOWN, this.keyDown, this);
  }

  /** The reward popup follows the state, so that it is still there after a reload. It closes all others. */
  protected redraw(): void {
    if (GlobalThis.halt || this.isWaiting) return;
    const due = GlobalThis.state.awayReport !== null;
    if (due === (this.popups.get(this.offlineReward)?.active ?? false)) return;
    this.closeAll();
    if (due) this.open(this.offlineReward);
  }

  /** The reward popup is made meanwhile, so that opening it is less work. */
  private wait(): void {
    this.popupOf(this.offlineReward);
    this.isWaiting = true;
    this.unschedule(this.stopWaiting);
    this.scheduleOnce(this.stopWaiting, AFTER_CATCH_UP_SECONDS);
  }

  private stopWaiting(): void {
    this.isWaiting = false;
    this.redraw();
  }

  private ask(question: Question): void {
    openPopupAbout(this.question, QuestionPopup, (popup) => (popup.question = question));
  }

  private closeAll(): void {
    this.popups.forEach((popup) => (popup.active = false));
  }

  /** The top popup takes these keys. With none open, the scene decides. */
  private keyDown({ keyCode }: EventKeyboard): void {
    const { top } = this;
    if (isBackKey(keyCode)) goBack(top);
    else if (keyCode === KeyCode.ENTER || keyCode === KeyCode.SPACE) confirm(top);
  }

  private popupOf(prefab: Prefab): Node {
    const known = this.popups.get(prefab);
    if (known) return known;
    const popup = instantiate(prefab);
    popup.active = false;
    popup.parent = this.node;
    this.popups.set(prefab, popup);
    return popup;
  }

  private open(prefab: Prefab, prepare?: (popup: Node) => void): void {
    const popup = this.popupOf(prefab);
    popup.active = false;
    popup.setSiblingIndex(this.node.children.length - 1);
    prepare?.(popup);
    popup.active = true;
  }
}
