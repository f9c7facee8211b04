import { _decorator, Label, ProgressBar, Sprite } from 'cc';
import { RECRUIT, RECRUIT_TOKEN } from '../../data/recruit';
import { countOf } from '../../rules/party';
import { drawsToGuarantee, freeDrawsLeft, tokensFor } from '../../rules/systems/recruit';
import { GlobalThis } from '../../state/GlobalThis';
import { ButtonValue } from '../controls/ButtonValue';
import { TextButton } from '../controls/TextButton';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { stackWords } from '../text/stacks';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** The guarantees and the price of recruiting. The lantern above them shows who comes. */
@ccclass('RecruitPopup')
export class RecruitPopup extends StateView {
  @property({ type: Label, tooltip: 'Draws left until an epic is certain' }) private epicLabel: Label = null!;
  @property(ProgressBar) private epicBar: ProgressBar = null!;
  @property({ type: Label, tooltip: 'Draws left until a legend is certain' }) private legendLabel: Label = null!;
  @property(ProgressBar) private legendBar: ProgressBar = null!;
  @property(Sprite) private tokenIcon: Sprite = null!;
  @property(Label) private tokenLabel: Label = null!;
  @property({ type: Label, tooltip: 'The share of a token that repeats have given back' })
  private refundLabel: Label = null!;
  @property({ type: [ButtonValue], tooltip: 'Each draws as many heroes as its value, which is one of RECRUIT.batches' })
  private batches: ButtonValue[] = [];

  protected readonly triggers: Triggers = ['Recruited', 'ItemsChanged'];

  protected onLoad(): void {
    this.tokenIcon.spriteFrame = pictures.item(RECRUIT_TOKEN);
    for (const { button, value: draws } of this.batches) {
      button.onPress(() => GlobalThis.dispatch({ type: 'Recruit', draws }));
    }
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
    for (const { button, value } of this.batches) this.drawButton(button, value);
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
