import { _decorator, Label, ProgressBar, Sprite } from 'cc';
import { RARITY_IDS } from '../../data/heroes';
import { RECRUIT, RECRUIT_TOKEN, type Odds } from '../../data/recruit';
import { countOf } from '../../rules/party';
import { drawsToGuarantee, freeDrawsLeft, overallOdds, tokensFor } from '../../rules/systems/recruit';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { stackWords } from '../text/stacks';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

function showOdds(labels: readonly Label[], odds: Odds): void {
  RARITY_IDS.forEach((rarity, index) => (labels[index].string = `${String(Number(odds[rarity].toFixed(2)))}%`));
}

/** The odds, the guarantees and the price of recruiting. The lantern above them shows who comes. */
@ccclass('RecruitPopup')
export class RecruitPopup extends StateView {
  @property(Label) private epicLabel: Label = null!;
  @property(ProgressBar) private epicBar: ProgressBar = null!;
  @property(Label) private legendLabel: Label = null!;
  @property(ProgressBar) private legendBar: ProgressBar = null!;
  @property({ type: [Label], tooltip: 'In the order of RARITY_IDS' }) private baseOdds: Label[] = [];
  @property({ type: [Label], tooltip: 'In the order of RARITY_IDS' }) private overallOdds: Label[] = [];
  @property(Sprite) private tokenIcon: Sprite = null!;
  @property(Label) private tokenLabel: Label = null!;
  @property(Label) private refundLabel: Label = null!;
  @property({ type: [TextButton], tooltip: 'In the order of RECRUIT.batches' }) private buttons: TextButton[] = [];

  protected readonly triggers: Triggers = ['Recruited', 'ItemsChanged'];

  protected onLoad(): void {
    showOdds(this.baseOdds, RECRUIT.odds);
    showOdds(this.overallOdds, overallOdds());
    this.tokenIcon.spriteFrame = pictures.item(RECRUIT_TOKEN);
    RECRUIT.batches.forEach((draws, index) => {
      this.buttons[index].onPress(() => GlobalThis.dispatch({ type: 'Recruit', draws }));
    });
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const { epic, legend } = drawsToGuarantee(state.recruit);
    this.epicLabel.string = words('recruit.epic_within', { draws: epic });
    this.epicBar.progress = 1 - epic / RECRUIT.epicWithin;
    this.legendLabel.string = words('recruit.legend_within', { draws: legend });
    this.legendBar.progress = 1 - legend / RECRUIT.legendWithin;

    const { refundPercent: percent } = state.recruit;
    this.tokenLabel.string = stackWords([{ item: RECRUIT_TOKEN, count: countOf(state, RECRUIT_TOKEN) }]);
    this.refundLabel.string = percent > 0 ? words('recruit.refund', { percent }) : '';
    RECRUIT.batches.forEach((draws, index) => this.drawButton(this.buttons[index], draws));
  }

  private drawButton(button: TextButton, draws: number): void {
    const { state } = GlobalThis;
    const tokens = tokensFor(state, draws);
    const missing = tokens - countOf(state, RECRUIT_TOKEN);
    const cost =
      tokens === 0 ? words('recruit.free', { draws: freeDrawsLeft(state) }) : words('recruit.cost', { tokens });
    const terms = missing > 0 ? words('recruit.missing', { tokens: missing }) : cost;
    const look = draws === 1 ? 'jade' : 'red';
    button.show(`${words('recruit.draw', { draws })}\n${terms}`, missing > 0 ? 'disabled' : look);
  }
}
