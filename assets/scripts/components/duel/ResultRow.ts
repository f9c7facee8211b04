import { _decorator, Component, Label, Sprite } from 'cc';
import { LEVEL_GAIN, PILGRIM_IDS, type PilgrimId } from '../../data/duel/pilgrims';
import { encounterExp, skillsLearned, type Duel } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { dropdown } from '../shell/dropdown';
import { pictures } from '../shell/pictures';
import { listed, words } from '../text/words';
import { ExpBar } from './ExpBar';
import { moveName, pilgrimName } from './words';

const { ccclass, property } = _decorator;

function levelUpWords(slot: number, from: number, to: number): string {
  const learned = skillsLearned({ slot, from, to });
  if (learned.length > 0) return words('duel.result.learned', { skills: listed(learned.map(moveName)) });
  return words('duel.result.level_up', { hp: LEVEL_GAIN.hp * (to - from), attack: LEVEL_GAIN.attack * (to - from) });
}

/** What one fighter got from a win. */
@ccclass('ResultRow')
export class ResultRow extends Component {
  @property({ type: dropdown(PILGRIM_IDS), tooltip: 'Whose row it is' }) private pilgrim: PilgrimId = 'wukong';
  @property({ type: Sprite, tooltip: 'Lit if he has gained a level' }) private card: Sprite = null!;
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(ExpBar) private exp: ExpBar = null!;
  @property({ type: Label, tooltip: 'His EXP, his new level or his new skill' }) private news: Label = null!;

  show(duel: Duel): void {
    const slot = PILGRIM_IDS.indexOf(this.pilgrim);
    const before = duel.before[slot];
    const now = GlobalThis.state.duel.party[slot];
    const fell = duel.units[slot].hp === 0;
    const rose = now.level > before.level;
    this.card.spriteFrame = pictures.ui(rose ? 'card_chosen' : 'card');
    this.portrait.spriteFrame = pictures.heroPortrait(this.pilgrim);
    this.portrait.grayscale = fell;
    this.nameLabel.string = pilgrimName(slot);
    this.exp.show(now, before);
    const gain = fell ? words('duel.result.fallen') : words('duel.result.exp', { exp: encounterExp(duel.encounter) });
    this.news.string = rose ? levelUpWords(slot, before.level, now.level) : gain;
    this.news.color = hue(rose || fell ? 'darkRed' : 'jade');
  }
}
