import { _decorator, Component, Label } from 'cc';
import type { Save } from '../../rules';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { SaveWarden } from './SaveWarden';
import { SummaryRow } from './SummaryRow';

const { ccclass, property } = _decorator;

export type ReplaceReason = 'import' | 'restore' | 'reset';

/** Sets the present game beside the one that would replace it, and asks. */
@ccclass('ReplacePopup')
export class ReplacePopup extends Component {
  @property(Label) private titleLabel: Label = null!;
  @property({ type: [SummaryRow], tooltip: 'In any order: each names what it compares' })
  private rows: SummaryRow[] = [];
  @property(TextButton) private keepButton: TextButton = null!;
  @property(TextButton) private replaceButton: TextButton = null!;

  declare private incoming: Save;
  declare private reason: ReplaceReason;

  propose(reason: ReplaceReason, incoming: Save): void {
    this.reason = reason;
    this.incoming = incoming;
  }

  protected onLoad(): void {
    this.keepButton.onPress(() => (this.node.active = false));
    this.replaceButton.onPress(() => this.replace());
  }

  protected onEnable(): void {
    GlobalThis.save();
    this.titleLabel.string = words(`replace.${this.reason}.title`);
    for (const row of this.rows) row.show(GlobalThis.archive.latestSave, this.incoming);
    this.keepButton.show(words('replace.keep'));
    this.replaceButton.show(words(this.reason === 'reset' ? 'saves.reset' : 'replace.confirm'), 'red');
  }

  private replace(): void {
    if (GlobalThis.replace(this.incoming)) SaveWarden.announceReplacement();
    else toast('warning', 'replace.no_room');
  }
}
