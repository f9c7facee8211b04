import { _decorator, Label } from 'cc';
import { boutsFor, companionsShort } from '../../rules/systems/realms';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { showProse } from '../text/prose';
import { words } from '../text/words';
import { BoutCard } from './BoutCard';
import { BoutChance } from './BoutChance';
import { BOUT_LINEUPS } from './boutLineups';

const { ccclass, property } = _decorator;

/** The two fights of a late breakthrough: each one's rule, its party and its chance. */
@ccclass('PartiesPopup')
export class PartiesPopup extends StateView {
  @property(BoutCard) private firstFight: BoutCard = null!;
  @property(BoutCard) private secondFight: BoutCard = null!;
  @property({ type: BoutChance, tooltip: 'The chance of winning both' }) private overall: BoutChance = null!;
  @property({ type: Label, tooltip: 'Shown if there are too few companions for two parties' })
  private shortLabel: Label = null!;
  @property({
    type: TextButton,
    tooltip: 'Lets the game pick the second party again. Shown once it has been picked by hand',
  })
  private resetButton: TextButton = null!;

  protected readonly triggers: Triggers = ['StatsChanged', 'BrokeThrough'];

  protected onLoad(): void {
    this.resetButton.onPress(() => GlobalThis.dispatch({ type: 'SetSecondParty', party: null }));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const bouts = boutsFor(state.realm.rank + 1);
    // The last rank may be won behind it.
    if (bouts.length < BOUT_LINEUPS.length) return void (this.node.active = false);
    [this.firstFight, this.secondFight].forEach((card, index) => card.show(bouts[index], BOUT_LINEUPS[index]));
    this.overall.show(bouts);
    const count = companionsShort(state);
    showProse(this.shortLabel, count > 0 && words('parties.short', { count }));
    this.resetButton.node.active = state.realm.secondParty.length > 0;
    this.resetButton.show(words('parties.strongest'));
  }
}
