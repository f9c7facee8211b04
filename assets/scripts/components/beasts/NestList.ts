import { _decorator, Label, Prefab } from 'cc';
import { nestCount } from '../../rules/systems/breeding';
import { GlobalThis } from '../../state/GlobalThis';
import { openPopupAbout } from '../popups/openPopup';
import { rowsOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { NestRow } from './NestRow';
import { YoungPopup } from './YoungPopup';

const { ccclass, property } = _decorator;

/** The nests at the Hut. Its node is the column that holds their rows. */
@ccclass('NestList')
export class NestList extends StateView {
  @property({ type: Label, tooltip: 'How many are in use, or how to come by one' }) private countLabel: Label = null!;
  @property({ type: Prefab, tooltip: 'For each nest in use' }) private rowPrefab: Prefab = null!;
  @property({ type: Prefab, tooltip: 'Shows a young one as it is taken' }) private youngPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['BeastsPaired', 'YoungTaken', 'BeastsChanged'];
  protected readonly showsTime = true;

  protected listen(): void {
    GlobalThis.on(
      'YoungTaken',
      (young) => openPopupAbout(this.youngPopup, YoungPopup, (popup) => (popup.young = young)),
      this,
    );
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const { nests } = state.breeding;
    const most = nestCount(state);
    setProse(
      this.countLabel,
      most > 0 ? words('breeding.nests', { count: nests.length, most }) : words('refusal.no_hut'),
    );
    rowsOf(this.node, this.rowPrefab, NestRow, nests.length).forEach((row, index) => row.show(nests[index]));
  }
}
