import { _decorator, Component, ProgressBar, Sprite, UIOpacity } from 'cc';
import type { StatusId } from '../../data/statuses';
import { heldStatuses, type Fighter } from '../../rules/combat';
import { fitShield } from '../effects/shield';
import { hue } from '../shell/colours';
import { Figure, type Stance } from './Figure';
import { StatusRow } from './StatusRow';

const { ccclass, property } = _decorator;

const SHIELD_OPACITY = 115;

function stanceOf(held: readonly StatusId[]): Stance {
  if (held.includes('stun')) return 'dazed';
  return held.includes('winding') ? 'wind_up' : 'rest';
}

/** What heroes and enemies both show: a figure, its HP, its shield and its statuses. */
@ccclass('FighterView')
export class FighterView extends Component {
  @property(Figure) figure: Figure = null!;
  @property(ProgressBar) protected hpBar: ProgressBar = null!;
  @property(Sprite) private hpFill: Sprite = null!;
  @property({ type: UIOpacity, tooltip: 'Seen while it has a shield, and scaled to its height' })
  private shield: UIOpacity = null!;
  @property({ type: UIOpacity, tooltip: 'Seen over its head while it is stunned' }) private stun: UIOpacity = null!;
  @property(StatusRow) private statuses: StatusRow = null!;

  protected showFighter(fighter: Fighter, now: number, standing = fighter.body.hp > 0, lingerSeconds = 0): void {
    const { body, maxHp } = fighter;
    const { height } = this.figure;
    const held = standing ? heldStatuses(body, now) : [];
    this.figure.setStance(standing ? stanceOf(held) : 'down', lingerSeconds);
    this.hpBar.progress = body.hp / maxHp;
    this.hpFill.color = hue(body.hp * 2 < maxHp ? 'hurt' : 'healthy');

    this.statuses.show(held);
    this.stun.opacity = held.includes('stun') ? 255 : 0;
    this.stun.node.setPosition(0, height);
    this.shield.opacity = standing && body.shield > 0 ? SHIELD_OPACITY : 0;
    fitShield(this.shield.node, height);
  }
}
