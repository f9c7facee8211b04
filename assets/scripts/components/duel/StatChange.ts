import { _decorator, Component, Label } from 'cc';
import { DUEL_STAT_IDS, type DuelStatId, type DuelStats } from '../../data/duel/pilgrims';
import { hue } from '../shell/colours';
import { dropdown } from '../shell/dropdown';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** One stat, before and after a change of equipment. */
@ccclass('StatChange')
export class StatChange extends Component {
  @property({ type: dropdown(DUEL_STAT_IDS), tooltip: 'The one that it shows' }) private stat: DuelStatId = 'hp';
  @property({ type: Label, tooltip: 'Names the stat' }) private heading: Label = null!;
  @property({ type: Label, tooltip: 'From what to what' }) private figures: Label = null!;

  show(before: DuelStats, after: DuelStats): void {
    const { stat } = this;
    const [from, to] = [before[stat], after[stat]];
    this.heading.string = words(`duel.stat_name.${stat}`);
    this.figures.string = from === to ? String(to) : words('duel.change', { from, to });
    this.figures.color = hue(from === to ? 'muted' : to > from ? 'jade' : 'darkRed');
  }
}
