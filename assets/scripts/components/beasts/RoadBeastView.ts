import { _decorator, Component, Node, Sprite, tween, Tween, Vec3 } from 'cc';
import type { Nature } from '../../data/beasts/traits';
import { GlobalThis } from '../../state/GlobalThis';
import { beastFigure } from './beastPictures';

const { ccclass, property } = _decorator;

const REST = new Vec3();
const POUNCE = new Vec3(70, 46);

/** The beast at the party's heels. */
@ccclass('RoadBeastView')
export class RoadBeastView extends Component {
  @property({ type: Node, tooltip: 'Holds the picture, and pounces' }) private body: Node = null!;
  @property({ type: Sprite, tooltip: 'Its figure, which breathes' }) private picture: Sprite = null!;
  @property({ type: Node, tooltip: 'Shown only while there is a figure over it' }) private shadow: Node = null!;

  protected onEnable(): void {
    const breath = tween<Node>()
      .to(0.6, { scale: new Vec3(0.98, 1.04, 1) }, { easing: 'sineInOut' })
      .to(0.6, { scale: new Vec3(1, 1, 1) }, { easing: 'sineInOut' });
    tween(this.picture.node).repeatForever(breath).start();
    this.body.setPosition(REST);
  }

  protected onDisable(): void {
    for (const target of [this.body, this.picture.node]) Tween.stopAllByTarget(target);
  }

  /** With none, the place is empty. It may be called in every frame. */
  show(nature: Nature | undefined): void {
    this.picture.spriteFrame = nature ? beastFigure(nature.species) : null;
    this.shadow.active = this.picture.spriteFrame !== null;
  }

  pounce(): void {
    if (GlobalThis.settings.reducedMotion) return;
    Tween.stopAllByTarget(this.body);
    tween(this.body)
      .to(0.14, { position: POUNCE, angle: 12 }, { easing: 'quadOut' })
      .to(0.1, { position: new Vec3(POUNCE.x * 1.4, 0), angle: -8 }, { easing: 'quadIn' })
      .delay(0.15)
      .to(0.3, { position: REST, angle: 0 }, { easing: 'sineInOut' })
      .start();
  }
}
