import { _decorator, Label, Node, Sprite } from 'cc';
import { LATE_TECHS, TECH_IDS, type TechId } from '../../data/base/techs';
import { isLateTech, researchRefusal } from '../../rules/systems/base';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { dropdown } from '../shell/dropdown';
import { pictures } from '../shell/pictures';
import { stageWords } from '../text/words';
import { sign } from './basePictures';
import { techName } from './baseWords';

const { ccclass, property } = _decorator;

/** One technology in the tree: known, within reach, or grey. */
@ccclass('TechNode')
export class TechNode extends GameButton {
  @property(Sprite) private card: Sprite = null!;
  @property(Sprite) private emblem: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property({ type: Label, tooltip: 'The stage that opens it, until that is cleared' }) private stageLabel: Label =
    null!;
  @property({ type: Node, tooltip: 'Shown once it is known' }) private tick: Node = null!;
  @property({ type: Node, tooltip: 'Shown while it can be paid for' }) private dot: Node = null!;

  @property({ type: dropdown(TECH_IDS), tooltip: 'The technology that it shows' }) tech: TechId = 'knapping';

  show(isChosen: boolean): void {
    const { tech } = this;
    const reason = researchRefusal(GlobalThis.state, tech)?.reason;
    const isKnown = reason === 'nothing_to_research';
    const isLocked = !isKnown && reason !== undefined && reason !== 'not_enough_items';
    const resting = isLocked ? 'card_locked' : 'card';
    this.card.spriteFrame = pictures.ui(isChosen ? 'card_chosen' : resting);
    this.emblem.spriteFrame = sign(`emblem_${tech}`);
    this.emblem.grayscale = isLocked;
    this.nameLabel.string = techName(tech);
    this.stageLabel.string = reason === 'road_too_short' && isLateTech(tech) ? stageWords(LATE_TECHS[tech]) : '';
    this.emblem.node.active = this.stageLabel.string === '';
    this.tick.active = isKnown;
    this.dot.active = reason === undefined;
  }
}
