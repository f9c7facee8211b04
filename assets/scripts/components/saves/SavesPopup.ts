import { _decorator, EditBox, Label, Node, Prefab } from 'cc';
import { decodeSave, newGame, type Save } from '../../rules';
import { MAX_SAVE_LENGTH } from '../../rules/engine';
import { GlobalThis } from '../../state/GlobalThis';
import { hasFiles, pickFile } from '../../state/platform';
import { TextButton } from '../controls/TextButton';
import { openPopupAbout } from '../popups/openPopup';
import { hue } from '../shell/colours';
import { rowsOf } from '../shell/spawn';
import { StateView } from '../shell/StateView';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { backupListings } from './backupListings';
import { BackupRow } from './BackupRow';
import { ReplacePopup, type ReplaceReason } from './ReplacePopup';
import { faultWords, troubleWords } from './words';

const { ccclass, property } = _decorator;

/** Export, import, the backups and starting again. Nothing is replaced here: that takes a ReplacePopup's yes. */
@ccclass('SavesPopup')
export class SavesPopup extends StateView {
  @property(Label) private statusLabel: Label = null!;
  @property(EditBox) private pasteBox: EditBox = null!;
  @property({ type: TextButton, tooltip: 'Hidden where files cannot be opened' })
  private openButton: TextButton = null!;
  @property(Node) private list: Node = null!;
  @property({ type: Prefab, tooltip: 'A BackupRow, made in the list for each backup' })
  private rowPrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'Shown while the list is empty' }) private noBackups: Node = null!;
  @property(TextButton) private resetButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Asks before an import, a restore or a new start' })
  private replacePopup: Prefab = null!;

  protected onLoad(): void {
    // One more than a save may have, so that a longer text is refused as too large and not as cut off.
    this.pasteBox.maxLength = MAX_SAVE_LENGTH + 1;
    this.pasteBox.node.on(EditBox.EventType.TEXT_CHANGED, this.takePasted, this);
    this.openButton.node.active = hasFiles();
    this.openButton.onPress(() => this.openFile());
    this.resetButton.onPress(() => {
      const now = Date.now();
      this.propose('reset', { serial: 0, savedAt: now, state: newGame(now).state });
    });
  }

  protected redraw(): void {
    const { trouble } = GlobalThis.archive;
    this.statusLabel.string = trouble ? troubleWords(trouble) : words('saves.status');
    this.statusLabel.color = hue(trouble ? 'darkRed' : 'muted');
    this.pasteBox.placeholder = words('saves.paste');
    this.openButton.show(words('saves.open'));
    this.resetButton.show(words('saves.reset'));
    const listings = backupListings((save) => this.propose('restore', save));
    rowsOf(this.list, this.rowPrefab, BackupRow, listings.length).forEach((row, index) => row.show(listings[index]));
    this.noBackups.active = listings.length === 0;
  }

  /** Emptied at once: a label is slow to lay out a whole save. */
  private takePasted(): void {
    const text = this.pasteBox.string;
    this.pasteBox.string = '';
    this.pasteBox.blur();
    this.offer(text);
  }

  private openFile(): void {
    pickFile(MAX_SAVE_LENGTH + 1, (reading) => {
      reading.then(
        (text) => this.offer(text),
        () => toast('warning', 'saves.unreadable'),
      );
    });
  }

  private offer(text: string): void {
    const { save, fault } = decodeSave(text);
    if (fault) toast('warning', 'saves.refused', { fault: faultWords(fault) });
    else this.propose('import', save);
  }

  private propose(reason: ReplaceReason, save: Save): void {
    openPopupAbout(this.replacePopup, ReplacePopup, (popup) => popup.propose(reason, save));
  }
}
