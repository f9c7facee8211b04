import { _decorator, Prefab } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { draftOf } from '../rehearsal/draft';
import { subjectAhead } from '../rehearsal/subjects';
import { StateView, type Triggers } from '../shell/StateView';
import { offerBeasts } from './beastAudition';
import { BeastRow } from './BeastRow';

const { ccclass, property } = _decorator;

/** On the Party tab: the beast that goes with the party, weighed against the others for the fight ahead. */
@ccclass('PartyBeast')
export class PartyBeast extends StateView {
  @property({ type: BeastRow, tooltip: 'It is hidden until the wilds open' }) private row: BeastRow = null!;
  @property({ type: Prefab, tooltip: 'Lists the beasts' }) private tryoutPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['PartyChanged', 'BeastsChanged', 'VowsChanged', 'BattleStarted'];

  protected redraw(): void {
    const { state } = GlobalThis;
    const subject = subjectAhead(state);
    offerBeasts(this.row, this.tryoutPopup, subject, draftOf(state, subject.lineup), ({ beast = null }) =>
      GlobalThis.dispatch({ type: 'FieldBeast', uid: beast }),
    );
  }
}
