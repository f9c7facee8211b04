import { _decorator, Component, Label, Node, Vec3 } from 'cc';
import { CONDITION_IDS } from '../../data/duel/move';
import { has, isFoe, seemingAt, warnings, type Duel } from '../../rules/systems/duel';
import { GameButton } from '../controls/GameButton';
import { Tag } from '../controls/Tag';
import { Figure } from '../road/Figure';
import { hue } from '../shell/colours';
import { Gauge } from './Gauge';
import { figureOf, puppetOf } from './looks';

const { ccclass, property } = _decorator;

const SHIELD_SIZE = 150;

/** One fighter on the field. The `body` is scaled to its spot; its bar and badges are not. */
@ccclass('DuelFighter')
export class DuelFighter extends Component {
  @property(Figure) figure: Figure = null!;
  @property(GameButton) button: GameButton = null!;
  @property(Node) private body: Node = null!;
  @property(Node) private shadow: Node = null!;
  @property({ type: Node, tooltip: 'Under whoever moves now' }) private ring: Node = null!;
  @property(Node) private shell: Node = null!;
  @property(Label) private layers: Label = null!;
  @property(Node) private stun: Node = null!;
  @property({ type: Node, tooltip: 'Over a foe whose heavy move is coming' }) private alarm: Node = null!;
  @property({ type: Tag, tooltip: 'Its number while targets are being chosen' }) private badge: Tag = null!;
  @property(Gauge) private hp: Gauge = null!;
  @property({ type: [Node], tooltip: 'In the order of CONDITION_IDS' }) private conditions: Node[] = [];

  private get height(): number {
    return this.figure.height * this.body.scale.y;
  }

  /** A point on the figure, from 0 at its feet to 1 at its top, in the field's space. */
  pointAt(share: number): Vec3 {
    return new Vec3(this.node.position.x, this.node.position.y + this.height * share);
  }

  standAt(spot: Node): void {
    this.node.setPosition(spot.position);
    this.body.setScale(spot.scale);
  }

  offer(number: number | undefined): void {
    this.badge.node.active = number !== undefined;
    if (number !== undefined) this.badge.show(String(number), hue('red'));
  }

  show(duel: Duel, slot: number): void {
    const unit = seemingAt(duel, slot);
    const standing = unit.hp > 0;
    const amongDoubles = duel.guise !== null && isFoe(slot);
    this.figure.setPicture(figureOf(duel, slot), 1, puppetOf(duel, slot));
    this.shadow.active = standing && slot !== duel.guise;
    this.ring.active = slot === duel.queue[0] && !amongDoubles;
    this.hp.node.active = standing && isFoe(slot);
    this.hp.show(String(unit.hp), unit.hp / unit.stats.hp);
    CONDITION_IDS.forEach((id, index) => (this.conditions[index].active = has(unit, id)));

    const { height } = this;
    this.stun.active = has(unit, 'stun');
    this.stun.setPosition(0, height);
    this.alarm.active = !amongDoubles && warnings(duel).some((warning) => warning.slot === slot);
    this.figure.setStance(!standing ? 'down' : this.stun.active ? 'dazed' : this.alarm.active ? 'wind_up' : 'rest');
    this.alarm.setPosition(-70, height * 0.9);
    this.shell.active = unit.shell > 0;
    this.shell.setPosition(0, height / 2);
    this.shell.setScale(height / SHIELD_SIZE, height / SHIELD_SIZE, 1);
    this.layers.node.active = unit.shell > 0;
    this.layers.node.setPosition(0, height * 0.3);
    this.layers.string = `×${String(unit.shell)}`;
  }
}
