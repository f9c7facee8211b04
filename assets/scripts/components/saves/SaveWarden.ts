import { _decorator, Component, Prefab } from 'cc';
import { DAY_MS } from '../../data/tuning';
import type { SaveTrouble } from '../../state/Archive';
import { GlobalThis } from '../../state/GlobalThis';
import { openPopup } from '../popups/openPopup';
import { toast } from '../toasts/toast';
import { troubleValues } from './words';

const { ccclass, property } = _decorator;

const REMIND_AFTER_MS = 3 * DAY_MS;

// These outlast a scene.
let told: SaveTrouble['kind'] | undefined;
let justReplaced = false;

/** Tells the player, once, of whatever befalls the save, and reminds them now and then to export it. */
@ccclass('SaveWarden')
export class SaveWarden extends Component {
  @property({ type: Prefab, tooltip: 'Opens when the game halts, cannot be saved or resumes from a backup' })
  private troublePopup: Prefab = null!;

  /** For the scene that starts next. */
  static announceReplacement(): void {
    justReplaced = true;
  }

  protected onEnable(): void {
    GlobalThis.on('Halted', this.look, this);
    GlobalThis.on('Saved', this.look, this);
    GlobalThis.on('AwayReportChanged', this.remind, this);
  }

  protected start(): void {
    if (justReplaced) toast('success', 'replace.done');
    justReplaced = false;
    this.look();
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  private look(): void {
    if (GlobalThis.halt) return openPopup(this.troublePopup);
    const { trouble } = GlobalThis.archive;
    // The reward popup closes all others, so it goes first.
    if (trouble?.kind === told || GlobalThis.state.awayReport) return;
    told = trouble?.kind;
    if (told === 'not_written' || told === 'left_alone' || told === 'resumed') openPopup(this.troublePopup);
    else if (trouble) toast('warning', `save.${trouble.kind}`, troubleValues(trouble));
  }

  private remind(): void {
    const { now, awayReport } = GlobalThis.state;
    if (awayReport || Math.abs(now - GlobalThis.settings.exportedAt) < REMIND_AFTER_MS) return;
    toast('info', 'saves.reminder');
    GlobalThis.changeSettings({ exportedAt: now });
  }
}
