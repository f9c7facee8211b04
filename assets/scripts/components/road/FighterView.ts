import { _decorator, Component, Node, ProgressBar, Sprite } from 'cc';
import { statusPower, type Fighter } from '../../rules/combat';
import { hue } from '../shell/colours';
import { Figure, type Stance } from './Figure';
import { StatusIcon } from './StatusIcon';

const { ccclass, property } = _decorator;

const SHIELD_SIZE = 150;

function stanceOf({ body }: Fighter, now: number): Stance {
  if (statusPower(body, 'stun', now) > 0) return 'dazed';
  return statusPower(body, 'winding', now) > 0 ? 'wind_up' : 'rest';
}

/** What heroes and enemies both show: a figure, its HP, its shield and its statuses. */
@ccclass('FighterView')
export class FighterView extends Component {
  @property(Figure) figure: Figure = null!;
  @property(ProgressBar) protected hpBar: ProgressBar = null!;
  @property(Sprite) private hpFill: Sprite = null!;
  @property({ type: Node, tooltip: 'Shown while it has a shield, and scaled to its height' }) private shield: Node =
    null!;
  @property({ type: Node, tooltip: 'Shown over its head while it is stunned' }) private stun: Node = null!;
  @property({ type: [StatusIcon], tooltip: 'In any order. A status without one is not shown' })
  private statusIcons: StatusIcon[] = [];

  protected showFighter(fighter: Fighter, now: number, standing = fighter.body.hp > 0, lingerSeconds = 0): void {
    const { body, maxHp } = fighter;
    const { height } = this.figure;
    this.figure.setStance(standing ? stanceOf(fighter, now) : 'down', lingerSeconds);
    this.hpBar.progress = body.hp / maxHp;
    this.hpFill.color = hue(body.hp * 2 < maxHp ? 'hurt' : 'healthy');

    const held = standing
      ? body.statuses.filter(({ endsAt, power }) => endsAt > now && power > 0).map(({ id }) => id)
      : [];
    this.statusIcons.forEach(({ node, status }) => (node.active = held.includes(status)));
    this.stun.active = held.includes('stun');
    if (this.stun.active) this.stun.setPosition(0, height);
    this.shield.active = standing && body.shield > 0;
    if (!this.shield.active) return;
    this.shield.setPosition(0, height / 2);
    this.shield.setScale(height / SHIELD_SIZE, height / SHIELD_SIZE, 1);
  }
}
