import { _decorator, Component, Node, UITransform } from 'cc';
import { FIELD, HEADROOM } from '../../data/battlefield';
import { viewOf } from '../shell/spawn';
import { Scenery } from './Scenery';

const { ccclass, property, requireComponent } = _decorator;

/** Stands the field at the foot of this node, as large as fits under the foe's bar, and the scenery round it. */
@ccclass('FieldFit')
@requireComponent(UITransform)
export class FieldFit extends Component {
  @property({ type: Node, tooltip: 'Holds the field, and is scaled' }) private set: Node = null!;
  @property({ type: Scenery, tooltip: "Its horizon is kept on the field's" }) private scenery: Scenery = null!;

  protected onEnable(): void {
    this.node.on(Node.EventType.SIZE_CHANGED, this.fit, this);
    this.fit();
  }

  protected onDisable(): void {
    this.node.off(Node.EventType.SIZE_CHANGED, this.fit, this);
  }

  private fit(): void {
    const { width, height, anchorY } = viewOf(this.node, UITransform);
    const scale = Math.min((height - HEADROOM) / FIELD.height, 1);
    const [foot, depth] = [-height * anchorY, FIELD.horizon * scale];
    this.set.setPosition(0, foot);
    this.set.setScale(scale, scale, 1);
    this.scenery.node.setPosition(0, foot + depth);
    this.scenery.cover(width, depth);
  }
}
