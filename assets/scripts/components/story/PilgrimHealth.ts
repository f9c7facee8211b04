import { _decorator, ProgressBar } from 'cc';
import { PILGRIM_IDS, type PilgrimId } from '../../data/duel/pilgrims';
import { partyUnits } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { dropdown } from '../shell/dropdown';
import { StateView, type Triggers } from '../shell/StateView';

const { ccclass, property } = _decorator;

/** How one of the party is, while it explores. */
@ccclass('PilgrimHealth')
export class PilgrimHealth extends StateView {
  @property({ type: dropdown(PILGRIM_IDS), tooltip: 'Whose HP the bar shows' }) private pilgrim: PilgrimId = 'wukong';
  @property(ProgressBar) private hpBar: ProgressBar = null!;

  protected readonly triggers: Triggers = ['StoryChanged'];

  protected redraw(): void {
    const { hp, stats } = partyUnits(GlobalThis.state)[PILGRIM_IDS.indexOf(this.pilgrim)];
    this.hpBar.progress = hp / stats.hp;
  }
}
