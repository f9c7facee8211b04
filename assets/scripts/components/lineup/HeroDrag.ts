import { _decorator, Component, Node, Sprite, UITransform, Vec3, type EventTouch } from 'cc';
import type { HeroId } from '../../data/heroes';
import { GameButton } from '../controls/GameButton';
import { taps } from '../controls/taps';
import { pictures } from '../shell/pictures';
import { requests } from '../shell/requests';
import { viewOf } from '../shell/spawn';
import { HeroGrip } from './HeroGrip';
import { LineupBoard } from './LineupBoard';

const { ccclass, property } = _decorator;

/** A finger that moves less than this is tapping. */
const SLACK = 16;
const scratch = new Vec3();

/**
 * Drags a hero from any grip under this node to a place on a board. It hears a touch on its way down, before a
 * ScrollView between them does, and so can keep that list still.
 */
@ccclass('HeroDrag')
export class HeroDrag extends Component {
  @property({ type: [LineupBoard], tooltip: 'Where a hero can be dropped' }) private boards: LineupBoard[] = [];
  @property({ type: Sprite, tooltip: 'A child of this node, which follows the finger' }) private ghost: Sprite = null!;

  private held: { node: Node; heroId: HeroId } | undefined;

  protected onEnable(): void {
    this.node.on(Node.EventType.TOUCH_START, this.grab, this, true);
    this.node.on(Node.EventType.TOUCH_MOVE, this.carry, this, true);
    this.node.on(Node.EventType.TOUCH_END, this.drop, this, true);
    // A finger that lifts outside the node on which it landed is reported as a cancel.
    this.node.on(Node.EventType.TOUCH_CANCEL, this.drop, this, true);
    requests.on('Interrupted', this.letGo, this);
  }

  protected onDisable(): void {
    this.node.targetOff(this);
    requests.off(this);
    this.letGo();
  }

  private get isLifted(): boolean {
    return this.ghost.node.active;
  }

  private grab(event: EventTouch): void {
    const node = event.target as Node;
    const grip = node.getComponent(HeroGrip);
    this.letGo();
    if (grip?.heroId && grip.isUnder(event.getUILocation())) this.held = { node, heroId: grip.heroId };
  }

  private carry(event: EventTouch): void {
    const { held } = this;
    if (!held || event.target !== held.node) return;
    event.propagationStopped = true;
    const [start, point] = [event.getUIStartLocation(), event.getUILocation()];
    if (!this.isLifted) {
      if (Math.hypot(point.x - start.x, point.y - start.y) < SLACK) return;
      // The drag takes the button's tap, so that coming back to it presses nothing.
      if (!taps.end(viewOf(held.node, GameButton))) return;
      this.ghost.spriteFrame = pictures.heroPortrait(held.heroId);
      this.ghost.node.active = true;
    }
    const space = viewOf(this.node, UITransform);
    this.ghost.node.setPosition(space.convertToNodeSpaceAR(scratch.set(point.x, point.y, 0), scratch));
    for (const board of this.boards) board.hover(held.heroId, point);
  }

  private drop(event: EventTouch): void {
    const { held, isLifted } = this;
    if (!held || event.target !== held.node) return;
    this.letGo();
    if (isLifted) for (const board of this.boards) board.drop(held.heroId, event.getUILocation());
  }

  private letGo(): void {
    if (this.isLifted) for (const board of this.boards) board.rest();
    this.held = undefined;
    this.ghost.node.active = false;
  }
}
