import { _decorator, Label, Node, Prefab } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { openPopup } from '../popups/openPopup';
import { StateView } from '../shell/StateView';
import { words } from '../text/words';
import { troubleWords } from './words';

const { ccclass, property } = _decorator;

const MOST_DETAIL = 160;

/** Says that the game has halted, is not being saved or has resumed from a backup, and offers the export and a way on. */
@ccclass('TroublePopup')
export class TroublePopup extends StateView {
  @property(Label) private titleLabel: Label = null!;
  @property(Label) private messageLabel: Label = null!;
  @property({ type: Label, tooltip: "The error's own words" }) private detailLabel: Label = null!;
  @property({ type: Node, tooltip: 'Hidden while another tab has the newer save' }) private exports: Node = null!;
  @property(TextButton) private savesButton: TextButton = null!;
  @property(TextButton) private goOnButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Opens on the saves button' }) private savesPopup: Prefab = null!;

  protected onLoad(): void {
    this.savesButton.onPress(() => openPopup(this.savesPopup));
    this.goOnButton.onPress(() => {
      if (GlobalThis.halt) GlobalThis.open(Date.now());
      else this.node.active = false;
    });
  }

  protected redraw(): void {
    const { halt, archive } = GlobalThis;
    const cause = halt?.cause ?? (archive.trouble?.kind === 'resumed' ? 'resumed' : 'unsaved');
    this.titleLabel.string = words(`trouble.${cause}.title`);
    this.messageLabel.string = words(`trouble.${cause}.message`);
    const saveDetail = !halt && archive.trouble ? troubleWords(archive.trouble) : '';
    this.detailLabel.string = halt?.cause === 'error' ? halt.message.slice(0, MOST_DETAIL) : saveDetail;
    this.detailLabel.node.active = this.exports.active = this.savesButton.node.active = cause !== 'other_tab';
    this.savesButton.show(words('saves.more'));
    this.goOnButton.show(words(`trouble.${cause}.go_on`), 'red');
  }
}
