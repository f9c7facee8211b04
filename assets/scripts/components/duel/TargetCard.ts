import { _decorator, Label, Sprite } from 'cc';
import { expectedDamage, moveOf, seemingAt, type Duel, type Order } from '../../rules/systems/duel';
import { GameButton } from '../controls/GameButton';
import { words } from '../text/words';
import { portraitOf } from './looks';
import { fighterName } from './words';

const { ccclass, property } = _decorator;

/** Someone whom the chosen move can be aimed at, and what it would do to them. */
@ccclass('TargetCard')
export class TargetCard extends GameButton {
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private hp: Label = null!;
  @property({ type: Label, tooltip: 'The damage to expect' }) private forecast: Label = null!;

  show(duel: Duel, { move, target }: Order): void {
    const unit = seemingAt(duel, target);
    const actor = duel.units[duel.queue[0]];
    const damage = expectedDamage(moveOf(actor, move), actor, unit);
    this.portrait.spriteFrame = portraitOf(duel, target);
    this.nameLabel.string = fighterName(duel, target);
    this.hp.string = words('duel.pool.hp', { hp: unit.hp, most: unit.stats.hp });
    this.forecast.string =
      damage > 0 ? words(damage < unit.hp ? 'duel.target.damage' : 'duel.target.fells', { damage }) : '';
  }
}
