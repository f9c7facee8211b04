import { _decorator, UITransform } from 'cc';
import { LOADOUT_COUNT } from '../../data/recruit';
import { isFielded, loadoutsOf, missingGear } from '../../rules/systems/recruit';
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
  @property({ type: [LoadoutButton], tooltip: 'Filled in order. Those not yet earned are hidden' })
  private buttons: LoadoutButton[] = [];
  @property(TextButton) private saveButton: TextButton = null!;
  @property({ type: UITransform, tooltip: 'Gains a row for the teams that vows add' })
  private frame: UITransform = null!;
  @property({ tooltip: 'Pixels that the frame grows by for each row of teams' }) private rowHeight = 88;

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
    const { game, state } = GlobalThis;
    const loadouts = loadoutsOf(game);
    this.frame.height = Math.ceil(loadouts.length / LOADOUT_COUNT) * this.rowHeight;
    this.buttons.forEach(({ node }, index) => (node.active = index < loadouts.length));
    loadouts.forEach((loadout, index) => {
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
    const saves = this.saving || loadoutsOf(GlobalThis.game)[index].length === 0;
    if (GlobalThis.dispatch({ type: saves ? 'SaveLoadout' : 'ApplyLoadout', index })) return;
    if (saves) toast('success', 'toast.loadout_saved', { number: index + 1 });
    else announceFielded(index);
    this.saving = false;
    this.redraw();
  }
}
