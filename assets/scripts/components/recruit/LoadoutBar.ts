import { _decorator } from 'cc';
import { isFielded, missingGear } from '../../rules/systems/recruit';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { LoadoutButton } from './LoadoutButton';

const { ccclass, property } = _decorator;

function announceFielded(index: number): void {
  const { state } = GlobalThis;
  const number = index + 1;
  const missing = missingGear(state, state.recruit.loadouts[index]);
  if (missing.length === 0) return toast('success', 'toast.loadout_applied', { number });
  const values = { number, item: words(`item.${missing[0]}.name`), count: missing.length - 1 };
  toast('warning', missing.length === 1 ? 'toast.loadout_lacks' : 'toast.loadout_lacks_more', values);
}

/** A tap fields a saved party, or saves into an empty place. Saving over one takes the save button first. */
@ccclass('LoadoutBar')
export class LoadoutBar extends StateView {
  @property([LoadoutButton]) private buttons: LoadoutButton[] = [];
  @property(TextButton) private saveButton: TextButton = null!;

  protected readonly triggers: Triggers = ['StatsChanged'];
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
    if (saves) toast('success', 'toast.loadout_saved', { number: index + 1 });
    else announceFielded(index);
    this.saving = false;
    this.redraw();
  }
}
