import { _decorator, Component, UITransform, Vec3, type Vec2 } from 'cc';
import type { HeroId } from '../../data/heroes';
import { GameButton } from '../controls/GameButton';

const { ccclass, property, requireComponent } = _decorator;

const scratch = new Vec3();

/** Marks a button by which a hero can be dragged, under a `HeroDrag`. A tap still presses it. */
@ccclass('HeroGrip')
@requireComponent(GameButton)
export class HeroGrip extends Component {
  @property({ type: UITransform, tooltip: 'The part that drags. On the rest, a list still scrolls' })
  private handle: UITransform = null!;

  /** With none, it does not drag. */
  heroId: HeroId | undefined;

  isUnder({ x, y }: Readonly<Vec2>): boolean {
    const { width, height } = this.handle;
    const local = this.handle.convertToNodeSpaceAR(scratch.set(x, y, 0), scratch);
    return Math.abs(local.x) <= width / 2 && Math.abs(local.y) <= height / 2;
  }
}
