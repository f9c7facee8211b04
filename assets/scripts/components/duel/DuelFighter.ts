import { _decorator, Component, Label, Node, UITransform, type SpriteFrame } from 'cc';
import { has, isFoe, seemingAt, warnings, type Duel } from '../../rules/systems/duel';
import { GameButton } from '../controls/GameButton';
import { Tag } from '../controls/Tag';
import type { Spot } from '../effects/posing';
import { fitShield } from '../effects/shield';
import { Figure } from '../road/Figure';
import { hue } from '../shell/colours';
import { ConditionIcon } from './ConditionIcon';
import { Gauge } from './Gauge';
import { figureOf, puppetOf } from './looks';

const { ccclass, property } = _decorator;

/** One fighter on the field. The `body` is scaled to the room that it has; its bar and badges are not. */
@ccclass('DuelFighter')
export class DuelFighter extends Component {
  @property({ tooltip: '0 to 2 are Wukong, Bajie and Sha Wujing; 3 to 5 are the foes' }) slot = 0;
  @property(Figure) figure: Figure = null!;
  @property({ type: GameButton, tooltip: 'Picks it as a target' }) button: GameButton = null!;
  @property({ type: Node, tooltip: 'Holds the figure, and is scaled' }) private body: Node = null!;
  @property({ type: Node, tooltip: 'A disguised foe casts none' }) private shadow: Node = null!;
  @property({ type: Node, tooltip: 'Under whoever moves now' }) private ring: Node = null!;
  @property({ type: Node, tooltip: 'Round a foe that has layers to break' }) private shell: Node = null!;
  @property({ type: Label, tooltip: 'How many the shell has left' }) private layers: Label = null!;
  @property({ type: Node, tooltip: 'Over a stunned head' }) private stun: Node = null!;
  @property({ type: Node, tooltip: 'Over a foe whose heavy move is coming' }) private alarm: Node = null!;
  @property({ type: Tag, tooltip: 'Its number while targets are being chosen' }) private badge: Tag = null!;
  @property({ type: Gauge, tooltip: "Only a foe's shows: the party's are on its cards" }) private hp: Gauge = null!;
  @property({ type: [ConditionIcon], tooltip: 'One for each condition' }) private conditions: ConditionIcon[] = [];

  /** As it is drawn, which may be a moment behind the rules. */
  isStanding = false;

  get spot(): Spot {
    const { x, y } = this.node.position;
    return { x, y, height: this.figure.height * this.body.scale.y, facing: isFoe(this.slot) ? -1 : 1 };
  }

  offer(number: number | undefined): void {
    this.badge.node.active = number !== undefined;
    if (number !== undefined) this.badge.show(String(number), hue('red'));
  }

  /** With no room, it is not in this battle. */
  show(duel: Duel, room: UITransform | undefined): void {
    const { slot } = this;
    this.node.active = room !== undefined;
    this.isStanding = room !== undefined && seemingAt(duel, slot).hp > 0;
    if (!room) return;
    const picture = figureOf(duel, slot);
    this.figure.setPicture(picture, 1, puppetOf(duel, slot));
    this.standIn(room, picture);
    this.showState(duel);
  }

  private standIn({ node, width, height }: UITransform, picture: SpriteFrame | null): void {
    const fit = picture ? Math.min(width / picture.rect.width, height / picture.rect.height, 1) : 1;
    const scale = node.scale.y * fit;
    this.node.setPosition(node.position);
    this.body.setScale(scale, scale, 1);
  }

  private showState(duel: Duel): void {
    const { slot, isStanding } = this;
    const { height } = this.spot;
    const unit = seemingAt(duel, slot);
    const amongDoubles = duel.guise !== null && isFoe(slot);
    this.shadow.active = isStanding && slot !== duel.guise;
    this.ring.active = slot === duel.queue[0] && !amongDoubles;
    this.hp.node.active = isStanding && isFoe(slot);
    this.hp.show(String(unit.hp), unit.hp / unit.stats.hp);
    for (const icon of this.conditions) icon.show(unit);

    this.stun.active = has(unit, 'stun');
    this.stun.setPosition(0, height);
    this.alarm.active = !amongDoubles && warnings(duel).some((warning) => warning.slot === slot);
    this.alarm.setPosition(-70, height * 0.85);
    this.figure.setStance(!isStanding ? 'down' : this.stun.active ? 'dazed' : this.alarm.active ? 'wind_up' : 'rest');
    this.shell.active = unit.shell > 0;
    fitShield(this.shell, height);
    this.layers.node.active = unit.shell > 0;
    this.layers.node.setPosition(96, height * 0.46);
    this.layers.string = `×${String(unit.shell)}`;
  }
}
