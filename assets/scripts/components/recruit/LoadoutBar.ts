import { _decorator } from 'cc';
import { isFielded } from '../../rules/systems/recruit';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { LoadoutButton } from './LoadoutButton';

const { ccclass, property } = _decorator;

/** A tap fields a saved party, or saves into an empty place. Saving over one takes the save button first. */
@ccclass('LoadoutBar')
export class LoadoutBar extends StateView {
  @property([LoadoutButton]) private buttons: LoadoutButton[] = [];
  @property(TextButton) private saveButton: TextButton = null!;

  protected readonly triggers: Triggers = ['PartyChanged', 'StrategyChanged'];
  private saving = false;

  protected onLoad(): void {
    this.buttons.forEach((button, index) => button.onPress(() => this.choose(index)));
    this.saveButton.onPress(() => this.toggleSaving());
  }

  protected onDisable(): void {
    super.onDisable();
    this.saving = false;
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    state.recruit.loadouts.forEach((loadout, index) => {
      const look = isFielded(state, loadout) ? 'jade' : 'paper';
      this.buttons[index].showLoadout(loadout, index, this.saving ? 'red' : look);
    });
    this.saveButton.show(words(this.saving ? 'loadout.cancel' : 'loadout.save'));
  }

  private toggleSaving(): void {
    this.saving = !this.saving;
    if (this.saving) toast('info', 'toast.loadout_choose');
    this.redraw();
  }

  private choose(index: number): void {
    const saves = this.saving || GlobalThis.state.recruit.loadouts[index].length === 0;
    if (GlobalThis.dispatch({ type: saves ? 'SaveLoadout' : 'ApplyLoadout', index })) return;
    toast('success', saves ? 'toast.loadout_saved' : 'toast.loadout_applied', { number: index + 1 });
    this.saving = false;
    this.redraw();
  }
}
