import { _decorator } from 'cc';
import { isStrongestFielded } from '../../rules/systems/recruit';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { OddsShift } from '../odds/OddsShift';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { toast } from '../toasts/toast';

const { ccclass, property } = _decorator;

/** The one-tap party, and what it would do to the odds, which is not always good. */
@ccclass('StrongestButton')
export class StrongestButton extends StateView {
  @property(TextButton) private button: TextButton = null!;
  @property(OddsShift) private odds: OddsShift = null!;

  protected readonly triggers: Triggers = ['PartyChanged', 'HeroJoined', 'Recruited', 'VowsChanged', 'BeastsChanged'];

  protected onLoad(): void {
    this.button.onPress(() => GlobalThis.dispatch({ type: 'FieldStrongest' }) ?? toast('success', 'toast.strongest'));
  }

  protected redraw(): void {
    const isFielded = isStrongestFielded(GlobalThis.game);
    this.button.show(words('party.strongest'), isFielded ? 'disabled' : 'paper');
    this.odds.show(isFielded ? undefined : { type: 'FieldStrongest' });
  }
}
