import { _decorator, Component, Label } from 'cc';
import { TextButton } from '../controls/TextButton';

const { ccclass, property } = _decorator;

export interface BackupListing {
  /** Names the row's node. */
  id: string;
  name: string;
  summary: string;
  action: string;
  act: () => void;
}

@ccclass('BackupRow')
export class BackupRow extends Component {
  @property(TextButton) private button: TextButton = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private summaryLabel: Label = null!;

  show({ id, name, summary, action, act }: BackupListing): void {
    this.node.name = id;
    this.nameLabel.string = name;
    this.summaryLabel.string = summary;
    this.button.show(action);
    this.button.onPress(act);
  }
}
