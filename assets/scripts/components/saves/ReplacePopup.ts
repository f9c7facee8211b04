import { _decorator, Component, Label } from 'cc';
import { SUMMARY_LINES } from '../../data/saves';
import type { Save } from '../../rules';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { SaveWarden } from './SaveWarden';
import { summaryOf } from './summary';

const { ccclass, property } = _decorator;

export type ReplaceReason = 'import' | 'restore' | 'reset';

/** Sets the present game beside the one that would replace it, and asks. */
@ccclass('ReplacePopup')
export class ReplacePopup extends Component {
  @property(Label) private titleLabel: Label = null!;
  @property({ type: [Label], tooltip: 'In the order of SUMMARY_LINES' }) private presentLabels: Label[] = [];
  @property({ type: [Label], tooltip: 'In the order of SUMMARY_LINES' }) private incomingLabels: Label[] = [];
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
    this.fill(this.presentLabels, GlobalThis.archive.latestSave);
    this.fill(this.incomingLabels, this.incoming);
    this.keepButton.show(words('replace.keep'));
    this.replaceButton.show(words(this.reason === 'reset' ? 'saves.reset' : 'replace.confirm'), 'red');
  }

  private fill(labels: Label[], save: Save | undefined): void {
    const summary = save && summaryOf(save);
    SUMMARY_LINES.forEach((line, index) => (labels[index].string = summary?.[line] ?? '-'));
  }

  private replace(): void {
    if (GlobalThis.replace(this.incoming)) SaveWarden.announceReplacement();
    else toast('warning', 'replace.no_room');
  }
}
