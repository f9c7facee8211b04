import { _decorator, Component } from 'cc';
import { exportSave } from '../../rules';
import { GlobalThis } from '../../state/GlobalThis';
import { hasFiles } from '../../state/platform';
import { TextButton } from '../controls/TextButton';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { copyOut, downloadOut } from './sending';

const { ccclass, property } = _decorator;

function noteExport(): void {
  GlobalThis.changeSettings({ exportedAt: GlobalThis.state.now });
}

function download(code: string): void {
  downloadOut(`stage-${String(GlobalThis.state.road.highestStage)}`, code);
  noteExport();
}

/** Exports the game as it is now or, once it has halted, its last sound save. */
@ccclass('ExportButtons')
export class ExportButtons extends Component {
  @property(TextButton) private copyButton: TextButton = null!;
  @property({ type: TextButton, tooltip: 'Hidden where files cannot be downloaded' })
  private fileButton: TextButton = null!;

  protected onLoad(): void {
    this.copyButton.onPress(() => this.export((code) => copyOut(code, noteExport)));
    this.fileButton.onPress(() => this.export(download));
    this.fileButton.node.active = hasFiles();
  }

  protected onEnable(): void {
    this.copyButton.show(words('saves.copy'), 'jade');
    this.fileButton.show(words('saves.download'), 'jade');
  }

  private export(deliver: (code: string) => void): void {
    GlobalThis.save();
    const { latestSave } = GlobalThis.archive;
    if (latestSave === undefined) toast('info', 'saves.nothing_yet');
    else deliver(exportSave(latestSave));
  }
}
