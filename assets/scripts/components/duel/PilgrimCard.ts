import { _decorator, Label, Sprite } from 'cc';
import { PILGRIM_IDS } from '../../data/duel/pilgrims';
import type { Unit } from '../../rules/systems/duel';
import { GameButton } from '../controls/GameButton';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import { Gauge } from './Gauge';
import { pilgrimName } from './words';

const { ccclass, property } = _decorator;

/** One of the three, with HP and MP. */
@ccclass('PilgrimCard')
export class PilgrimCard extends GameButton {
  @property(Sprite) private card: Sprite = null!;
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Gauge) private hp: Gauge = null!;
  @property(Gauge) private mp: Gauge = null!;

  show(slot: number, { hp, mp, stats }: Unit, chosen: boolean): void {
    this.card.spriteFrame = pictures.ui(chosen ? 'card_chosen' : 'card');
    this.portrait.spriteFrame = pictures.heroPortrait(PILGRIM_IDS[slot]);
    this.portrait.grayscale = hp === 0;
    this.nameLabel.string = pilgrimName(slot);
    this.hp.show(words('duel.pool.hp', { hp, most: stats.hp }), hp / stats.hp);
    this.mp.show(words('duel.pool.mp', { mp, most: stats.mp }), mp / stats.mp);
  }
}
