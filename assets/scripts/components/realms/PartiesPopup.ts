import { _decorator, Label } from 'cc';
import { boutsFor, companionsShort } from '../../rules/systems/realms';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { LineupBoard } from '../lineup/LineupBoard';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse, showProse } from '../text/prose';
import { words } from '../text/words';
import { BoutChance } from './BoutChance';
import { BOUT_LINEUPS } from './boutLineups';
import { boutRuleWords } from './boutRuleWords';

const { ccclass, property } = _decorator;

/** The two fights of a late breakthrough: each one's rule, its party and its chance. */
@ccclass('PartiesPopup')
export class PartiesPopup extends StateView {
  @property({ type: [LineupBoard], tooltip: 'In the order of the fights, as the next two are' })
  private boards: LineupBoard[] = [];
  @property([Label]) private rules: Label[] = [];
  @property([BoutChance]) private chances: BoutChance[] = [];
  @property(BoutChance) private overall: BoutChance = null!;
  @property(Label) private shortLabel: Label = null!;
  @property(TextButton) private resetButton: TextButton = null!;

  protected readonly triggers: Triggers = ['StatsChanged', 'BrokeThrough'];

  protected onLoad(): void {
    this.resetButton.onPress(() => GlobalThis.dispatch({ type: 'SetSecondParty', party: null }));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const bouts = boutsFor(state.realm.rank + 1);
    // The last rank may be won behind it.
    if (bouts.length < this.boards.length) return void (this.node.active = false);
    bouts.forEach((bout, index) => {
      this.boards[index].show(BOUT_LINEUPS[index]);
      setProse(this.rules[index], boutRuleWords(bout));
      this.chances[index].show([bout]);
    });
    this.overall.show(bouts);
    const count = companionsShort(state);
    showProse(this.shortLabel, count > 0 && words('parties.short', { count }));
    this.resetButton.node.active = state.realm.secondParty.length > 0;
    this.resetButton.show(words('parties.strongest'));
  }
}
