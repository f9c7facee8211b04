import { _decorator, Label, Node, Prefab, Sprite } from 'cc';
import { TALENT_IDS, type TalentId } from '../../data/talents';
import { lackingTalents, rankOf, talentRefusal, tierOf } from '../../rules/systems/leader';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openPopupAbout } from '../popups/openPopup';
import { hue } from '../shell/colours';
import { dropdown } from '../shell/dropdown';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { TalentPopup } from './TalentPopup';

const { ccclass, property } = _decorator;

/** One talent in its branch: grey while locked, and marked when a rank can be had. */
@ccclass('TalentNode')
export class TalentNode extends StateView {
  @property({ type: dropdown(TALENT_IDS), tooltip: 'Its icon, rank and popup follow from this' })
  private talent: TalentId = 'dead_weight';
  @property({ type: Prefab, tooltip: 'The TalentPopup, which a tap opens' }) private popup: Prefab = null!;
  @property(GameButton) private button: GameButton = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private rankLabel: Label = null!;
  @property({ type: Node, tooltip: 'Shown while a rank can be learnt' }) private learnable: Node = null!;
  @property({
    type: [Sprite],
    tooltip: 'The lines that lead to it, which turn red once it is unlocked. Empty for a root',
  })
  private links: Sprite[] | null = [];

  protected readonly triggers: Triggers = ['StatsChanged'];

  protected onLoad(): void {
    this.button.onPress(() => openPopupAbout(this.popup, TalentPopup, (popup) => (popup.talent = this.talent)));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const rank = rankOf(state, this.talent);
    const locked = lackingTalents(state, this.talent).length > 0;
    this.icon.spriteFrame = pictures.talent(this.talent);
    this.icon.grayscale = locked;
    this.rankLabel.string = words('leader.share', { part: rank, whole: tierOf(this.talent).ranks });
    this.rankLabel.color = hue(rank > 0 ? 'highlight' : 'cream');
    this.learnable.active = !talentRefusal(state, this.talent);
    for (const link of this.links ?? []) link.color = hue(locked ? 'brass' : 'red');
  }
}
