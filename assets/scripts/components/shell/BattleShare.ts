import { _decorator, Component, Node, UITransform, Widget } from 'cc';
import { viewOf } from './spawn';

const { ccclass, property, requireComponent } = _decorator;

/** Divides this node's height between the battle and the desk under it. On a short screen the battle gives way. */
@ccclass('BattleShare')
@requireComponent(UITransform)
export class BattleShare extends Component {
  @property({ type: UITransform, tooltip: 'Hangs from the top' }) private battle: UITransform = null!;
  @property({ type: Widget, tooltip: 'Fills the rest' }) private desk: Widget = null!;
  @property({ tooltip: 'Pixels. The battle is never shorter' }) private leastBattle = 0;
  @property({ tooltip: 'Pixels. The battle is never taller' }) private mostBattle = 0;
  @property({ tooltip: 'Pixels that the desk has before the battle grows at all' }) private leastDesk = 0;
  @property({ tooltip: "The battle's part of any height beyond that", range: [0, 1] }) private share = 0.6;

  protected onEnable(): void {
    this.node.on(Node.EventType.SIZE_CHANGED, this.divide, this);
    this.divide();
  }

  protected onDisable(): void {
    this.node.off(Node.EventType.SIZE_CHANGED, this.divide, this);
  }

  private divide(): void {
    const spare = Math.max(viewOf(this.node, UITransform).height - this.leastBattle - this.leastDesk, 0);
    const height = Math.min(this.leastBattle + Math.round(spare * this.share), this.mostBattle);
    this.battle.height = height;
    this.desk.top = height;
  }
}
