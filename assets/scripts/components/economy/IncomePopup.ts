import { _decorator, Label } from 'cc';
import { AWAY, HOUR_MS } from '../../data/tuning';
import { signInBonusPercent } from '../../rules/systems/daily';
import {
  awayIncome,
  baseIncome,
  heroBonusPercent,
  incomePerSecond,
  onlineBonusPercent,
} from '../../rules/systems/income';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { amount, duration, rate, words } from '../text/words';

const { ccclass, property } = _decorator;

/** Where the income comes from, term by term. */
@ccclass('IncomePopup')
export class IncomePopup extends StateView {
  @property({ type: Label, tooltip: 'The income that the best stage gives' }) private base: Label = null!;
  @property({ type: Label, tooltip: 'The percentage that the heroes add' }) private hero: Label = null!;
  @property({ type: Label, tooltip: 'The percentage for being present' }) private online: Label = null!;
  @property({ type: Label, tooltip: 'The percentage from gear and other bonuses' }) private gear: Label = null!;
  @property({ type: Label, tooltip: 'The percentage for signing in' }) private signIn: Label = null!;
  @property({ type: Label, tooltip: 'Gold a second' }) private total: Label = null!;
  @property({ type: Label, tooltip: 'Explains the income during an absence' }) private away: Label = null!;

  protected readonly triggers: Triggers = ['GoldChanged'];

  protected redraw(): void {
    const { state } = GlobalThis;
    const { highestStage } = state.road;
    const heroPercent = heroBonusPercent(state.party);
    this.base.string = amount(baseIncome(highestStage));
    this.hero.string = `+${amount(heroPercent)}%`;
    this.online.string = `+${amount(onlineBonusPercent(state))}%`;
    this.gear.string = `+${amount(GlobalThis.game.bonuses.gold)}%`;
    this.signIn.string = `+${amount(signInBonusPercent(state))}%`;
    this.total.string = rate(incomePerSecond(GlobalThis.game));
    setProse(
      this.away,
      words('income.away', {
        amount: amount(awayIncome(highestStage, heroPercent, HOUR_MS)),
        income: duration(AWAY.incomeCapMs),
        work: duration(AWAY.fightCapMs),
      }),
    );
  }
}
