import { _decorator, Label, Node, Sprite } from 'cc';
import { OPENING_RANK, TALENTS, type TalentId } from '../../data/talents';
import { previewTalent } from '../../rules/engine';
import { lackingTalents, pointsInHand, rankOf, talentRefusal, tierOf } from '../../rules/systems/leader';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { OddsShift } from '../odds/OddsShift';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { changeWords } from '../text/changes';
import { perkLines } from '../text/effects';
import { setProse } from '../text/prose';
import { listed, words } from '../text/words';

const { ccclass, property } = _decorator;

/** One talent: what it gives now, what the next rank would, and the button that learns it. */
@ccclass('TalentPopup')
export class TalentPopup extends StateView {
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property({ type: Label, tooltip: 'Its branch and rank' }) private standingLabel: Label = null!;
  @property(Label) private blurbLabel: Label = null!;
  @property({ type: Node, tooltip: 'Hidden until it has a rank' }) private nowCard: Node = null!;
  @property(Label) private nowLabel: Label = null!;
  @property({ type: Node, tooltip: 'Hidden at the last rank' }) private nextCard: Node = null!;
  @property(Label) private nextLabel: Label = null!;
  @property({ type: Label, tooltip: 'What the next rank would do to the party' }) private changeLabel: Label = null!;
  @property(OddsShift) private odds: OddsShift = null!;
  @property(TextButton) private learnButton: TextButton = null!;

  /** Set it before opening the popup. */
  talent: TalentId = 'dead_weight';

  protected readonly triggers: Triggers = ['StatsChanged'];

  protected onLoad(): void {
    this.learnButton.onPress(() => GlobalThis.dispatch({ type: 'LearnTalent', talent: this.talent }));
  }

  protected redraw(): void {
    const { talent } = this;
    const { state } = GlobalThis;
    const { branch, perk } = TALENTS[talent];
    const { ranks } = tierOf(talent);
    const rank = rankOf(state, talent);
    this.icon.spriteFrame = pictures.talent(talent);
    this.nameLabel.string = words(`talent.${talent}.name`);
    this.standingLabel.string = words('talent.standing', { branch: words(`branch.${branch}.name`), rank, ranks });
    this.blurbLabel.string = words(`talent.${talent}.blurb`);
    this.nowCard.active = rank > 0;
    setProse(this.nowLabel, perkLines(perk(rank)).join('\n'));
    this.nextCard.active = rank < ranks;
    setProse(this.nextLabel, perkLines(perk(rank + 1)).join('\n'));
    const { effects, skill } = perk(rank + 1);
    const unmeasured = words(effects || skill ? 'change.passive' : 'change.none');
    this.changeLabel.node.active = rank < ranks;
    setProse(this.changeLabel, changeWords(previewTalent(GlobalThis.game, talent)) || unmeasured);
    this.odds.node.active = rank < ranks;
    this.odds.show(rank < ranks ? { type: 'NextRank', talent } : undefined);
    this.learnButton.show(this.learnCaption(), talentRefusal(state, talent) ? 'disabled' : 'red');
  }

  private learnCaption(): string {
    const { talent } = this;
    const { state } = GlobalThis;
    const { cost, ranks } = tierOf(talent);
    const points = pointsInHand(state);
    const lacking = lackingTalents(state, talent).map((id) => words(`talent.${id}.name`));
    if (rankOf(state, talent) === ranks) return words('talent.complete');
    if (lacking.length > 0) return words('talent.needs', { rank: OPENING_RANK, talents: listed(lacking) });
    return points < cost ? words('talent.short', { cost, points }) : words('talent.learn', { cost, points });
  }
}
