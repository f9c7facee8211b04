import { _decorator, Component, Label } from 'cc';
import type { BackupKind } from '../../data/saves';
import type { Save } from '../../rules';
import { TextButton } from '../controls/TextButton';
import { words } from '../text/words';
import { ageWords, bestStageWords } from './summary';

const { ccclass, property } = _decorator;

@ccclass('BackupRow')
export class BackupRow extends Component {
  @property(TextButton) restoreButton: TextButton = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private summaryLabel: Label = null!;

  show(kind: BackupKind, save: Save | undefined): void {
    this.node.active = save !== undefined;
    if (!save) return;
    this.nameLabel.string = words(`backup.${kind}`);
    this.summaryLabel.string = words('backup.summary', { stage: bestStageWords(save.state), age: ageWords(save) });
    this.restoreButton.show(words(kind === 'replaced' ? 'backup.undo' : 'backup.restore'));
  }
}
