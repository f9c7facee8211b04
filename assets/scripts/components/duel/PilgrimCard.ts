import { _decorator, Label, Sprite } from 'cc';
import { PILGRIM_IDS, type PilgrimId } from '../../data/duel/pilgrims';
import type { Unit } from '../../rules/systems/duel';
import { GameButton } from '../controls/GameButton';
import { dropdown } from '../shell/dropdown';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import { Gauge } from './Gauge';
import { pilgrimName } from './words';

const { ccclass, property } = _decorator;

/** One of the three, with HP and MP. */
@ccclass('PilgrimCard')
export class PilgrimCard extends GameButton {
  @property({ type: dropdown(PILGRIM_IDS), tooltip: 'Whose card it is' }) private pilgrim: PilgrimId = 'wukong';
  @property({ type: Sprite, tooltip: 'Lit while he is chosen' }) private card: Sprite = null!;
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Gauge) private hp: Gauge = null!;
  @property(Gauge) private mp: Gauge = null!;

  get slot(): number {
    return PILGRIM_IDS.indexOf(this.pilgrim);
  }

  show({ hp, mp, stats }: Unit, chosen: boolean): void {
    this.card.spriteFrame = pictures.ui(chosen ? 'card_chosen' : 'card');
    this.portrait.spriteFrame = pictures.heroPortrait(this.pilgrim);
    this.portrait.grayscale = hp === 0;
    this.nameLabel.string = pilgrimName(this.slot);
    this.hp.show(words('duel.pool.hp', { hp, most: stats.hp }), hp / stats.hp);
    this.mp.show(words('duel.pool.mp', { mp, most: stats.mp }), mp / stats.mp);
  }
}
