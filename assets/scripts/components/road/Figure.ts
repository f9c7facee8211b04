import { _decorator, Component, Node, Sprite, tween, Tween, UIOpacity, Vec3, type SpriteFrame } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';

const { ccclass, property } = _decorator;

const REST = new Vec3();

/** How a fighter moves. This node steps and lunges; the picture under it breathes, flashes and falls. */
@ccclass('Figure')
export class Figure extends Component {
  @property(Sprite) private picture: Sprite = null!;
  @property(UIOpacity) private opacity: UIOpacity = null!;
  @property({ tooltip: '1 for a figure that faces right, -1 for left' }) private facing = 1;
  @property({ tooltip: 'How much of it is still seen once it has fallen, from 0 to 255' }) private fallenOpacity = 0;

  private down = false;

  /** Of the drawing itself, not of the blank frame round it. */
  get height(): number {
    return (this.picture.spriteFrame?.rect.height ?? 0) * this.node.scale.y;
  }

  private get body(): Node {
    return this.picture.node;
  }

  protected onEnable(): void {
    this.stand();
  }

  protected onDisable(): void {
    this.stopMoving();
  }

  setPicture(frame: SpriteFrame | null, scale = 1): void {
    this.picture.spriteFrame = frame;
    if (scale !== this.node.scale.y) this.node.setScale(scale, scale, 1);
  }

  /** `lingerSeconds` keeps it in view for that long before it fades. */
  setDown(down: boolean, lingerSeconds = 0): void {
    if (down === this.down) return;
    if (!down) return this.stand();
    this.stopMoving();
    this.down = true;
    this.picture.color = hue('muted');
    tween(this.body)
      .to(0.12, { angle: -8 * this.facing, position: new Vec3(0, 22) }, { easing: 'quadOut' })
      .to(0.2, { angle: 48 * this.facing, position: REST }, { easing: 'quadIn' })
      .to(0.12, { angle: 40 * this.facing }, { easing: 'quadOut' })
      .start();
    tween(this.opacity).delay(lingerSeconds).to(0.4, { opacity: this.fallenOpacity }).start();
  }

  lunge(reach: number): void {
    this.move()
      .to(0.07, { position: new Vec3(reach * this.facing, 8), angle: -8 * this.facing }, { easing: 'quadOut' })
      .to(0.22, { position: REST, angle: 0 }, { easing: 'sineInOut' })
      .start();
  }

  /** Comes down from a height, and hangs on the blow. */
  slam(reach: number): void {
    this.node.setPosition(reach * this.facing * 0.6, 90);
    this.move()
      .to(0.08, { position: new Vec3(reach * this.facing, 0), angle: -22 * this.facing }, { easing: 'quadIn' })
      .delay(0.16)
      .to(0.25, { position: REST, angle: 0 }, { easing: 'sineInOut' })
      .start();
  }

  recoil(): void {
    if (GlobalThis.settings.reducedMotion) return;
    this.picture.color = hue('coral');
    this.scheduleOnce(() => (this.picture.color = hue(this.down ? 'muted' : 'white')), 0.1);
    this.move()
      .to(0.05, { position: new Vec3(-14 * this.facing, 0), angle: 4 * this.facing })
      .to(0.16, { position: REST, angle: 0 })
      .start();
  }

  march(): void {
    const hop = tween<Node>()
      .to(0.12, { position: new Vec3(6, 14), angle: -3 }, { easing: 'quadOut' })
      .to(0.12, { position: REST, angle: 0 }, { easing: 'quadIn' });
    if (!this.down) this.move().repeat(4, hop).start();
  }

  /** Comes on from behind. */
  enter(): void {
    this.node.setPosition(-320 * this.facing, 0);
    this.move().to(0.35, { position: REST }, { easing: 'quadOut' }).start();
  }

  private move(): Tween<Node> {
    Tween.stopAllByTarget(this.node);
    return tween(this.node);
  }

  private stand(): void {
    this.stopMoving();
    this.down = false;
    this.body.angle = 0;
    this.body.setPosition(REST);
    this.opacity.opacity = 255;
    const seconds = 0.7 + Math.random() * 0.3;
    const breath = tween<Node>()
      .to(seconds, { scale: new Vec3(0.99, 1.025, 1) }, { easing: 'sineInOut' })
      .to(seconds, { scale: new Vec3(1, 1, 1) }, { easing: 'sineInOut' });
    tween(this.body).repeatForever(breath).start();
  }

  private stopMoving(): void {
    for (const target of [this.node, this.body, this.opacity]) Tween.stopAllByTarget(target);
    this.unscheduleAllCallbacks();
    this.node.setPosition(REST);
    this.node.angle = 0;
    this.picture.color = hue('white');
  }
}
