import { _decorator, Label, Node, Prefab, Sprite } from 'cc';
import type { TalentId } from '../../data/talents';
import { lackingTalents, rankOf, talentRefusal, tierOf } from '../../rules/systems/leader';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openPopupAbout } from '../popups/openPopup';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { TalentPopup } from './TalentPopup';

const { ccclass, property } = _decorator;

/** One talent in its branch: grey while locked, and marked when a rank can be had. */
@ccclass('TalentNode')
export class TalentNode extends StateView {
  @property({ tooltip: 'An id in data/talents' }) private talent = '';
  @property(Prefab) private popup: Prefab = null!;
  @property(GameButton) private button: GameButton = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private rankLabel: Label = null!;
  @property(Node) private learnable: Node = null!;
  @property({ type: [Sprite], tooltip: 'The lines that lead to it, if any do' }) private links: Sprite[] | null = [];

  protected readonly triggers: Triggers = ['StatsChanged'];

  private get id(): TalentId {
    return this.talent as TalentId;
  }

  protected onLoad(): void {
    this.button.onPress(() => openPopupAbout(this.popup, TalentPopup, (popup) => (popup.talent = this.id)));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const rank = rankOf(state, this.id);
    const locked = lackingTalents(state, this.id).length > 0;
    this.icon.spriteFrame = pictures.talent(this.id);
    this.icon.grayscale = locked;
    this.rankLabel.string = words('leader.share', { part: rank, whole: tierOf(this.id).ranks });
    this.rankLabel.color = hue(rank > 0 ? 'highlight' : 'cream');
    this.learnable.active = !talentRefusal(state, this.id);
    for (const link of this.links ?? []) link.color = hue(locked ? 'brass' : 'red');
  }
}
