import { _decorator, Component, Mask, Node, ScrollView, UITransform, Vec2, Vec3 } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { viewOf } from '../shell/spawn';

const { ccclass, property } = _decorator;

const POKE = { gap: 16, reach: 16, radiansPerSecond: 3.5 };
/** Under this height there is no room for the wrist, so the hand comes from above. */
const LOW_EDGE = 150;
/** How far it is turned, by the side that it comes from. */
const ANGLES = { below: 20, above: 160, right: 90 } as const;
export type Side = keyof typeof ANGLES;
const scratch = new Vec3();

/** Whether its middle is inside every list that it scrolls in. */
function isInView(target: Node): boolean {
  for (let holder = target.parent; holder; holder = holder.parent) {
    if (!holder.getComponent(Mask)) continue;
    const box = viewOf(holder, UITransform);
    const share = box.convertToNodeSpaceAR(target.worldPosition, scratch).y / box.height + box.anchorY;
    if (share < 0 || share > 1) return false;
  }
  return true;
}

/** Scrolls the list that it is in, no further than it takes to show the whole of it. */
function reveal(target: Node): void {
  let holder = target.parent;
  while (holder && !holder.getComponent(ScrollView)) holder = holder.parent;
  const scroller = holder?.getComponent(ScrollView);
  const view = scroller?.view;
  if (!scroller || !view) return;
  const box = viewOf(target, UITransform);
  const bottom = view.convertToNodeSpaceAR(target.worldPosition, scratch).y - box.height * box.anchorY;
  const below = -view.height * view.anchorY - bottom;
  const above = bottom + box.height - view.height * (1 - view.anchorY);
  const distance = below > 0 ? below : -Math.max(above, 0);
  scroller.scrollToOffset(new Vec2(0, scroller.getScrollOffset().y + distance));
}

/** Points at a control. It listens to no touch, so every tap goes through it. */
@ccclass('Hand')
export class Hand extends Component {
  @property({ type: UITransform, tooltip: 'Fills the frame' }) private space: UITransform = null!;
  @property({ type: Node, tooltip: 'Where the finger points' }) private tip: Node = null!;
  @property({ type: Node, tooltip: 'A child of the tip, which pokes to and fro' }) private picture: Node = null!;

  private phase = 0;
  private target: Node | undefined;
  private framesOnTarget = 0;

  pointAt(target: Node | undefined, from: Side): void {
    this.framesOnTarget = target === this.target ? this.framesOnTarget + 1 : 0;
    this.target = target;
    // Only once, so that the player can scroll away; and a frame late, since a new list is not yet laid out.
    if (target && this.framesOnTarget === 1) reveal(target);
    this.tip.active = target !== undefined && isInView(target);
    if (!target) return;
    const { x, y } = this.space.convertToNodeSpaceAR(target.worldPosition, scratch);
    const isLow = y + this.space.height / 2 < LOW_EDGE;
    this.tip.setPosition(x, y);
    this.tip.angle = ANGLES[isLow ? 'above' : from];
  }

  protected update(deltaSeconds: number): void {
    if (!this.tip.active || GlobalThis.settings.reducedMotion) return;
    this.phase += deltaSeconds * POKE.radiansPerSecond;
    this.picture.setPosition(0, -POKE.gap - POKE.reach * Math.abs(Math.sin(this.phase)));
  }
}
