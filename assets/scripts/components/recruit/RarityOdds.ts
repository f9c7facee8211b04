import { _decorator, Component, Label } from 'cc';
import { RARITY_IDS, type RarityId } from '../../data/heroes';
import { RECRUIT, type Odds } from '../../data/recruit';
import { overallOdds } from '../../rules/systems/recruit';
import { dropdown } from '../shell/dropdown';

const { ccclass, property } = _decorator;

/** One rarity's column in the table of odds. */
@ccclass('RarityOdds')
export class RarityOdds extends Component {
  @property({ type: dropdown(RARITY_IDS), tooltip: 'Whose odds it shows. The heading is set apart from this' })
  private rarity: RarityId = 'common';
  @property({ type: Label, tooltip: 'The chance in one draw' }) private baseLabel: Label = null!;
  @property({ type: Label, tooltip: 'The chance in the long run, with the guarantees' })
  private overallLabel: Label = null!;

  protected onLoad(): void {
    const percent = (odds: Odds): string => `${String(Number(odds[this.rarity].toFixed(2)))}%`;
    this.baseLabel.string = percent(RECRUIT.odds);
    this.overallLabel.string = percent(overallOdds());
  }
}
