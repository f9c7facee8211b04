import type { TextKey } from '../../../../assets/scripts/data/text';
import { asset, prefab, ref, script } from '../../language';
import type { NodeLayout } from '../../language';
import { fromLeft, fromRight, plate, textButton, textButtonOf, TOUCH } from '../parts';
import { closeButton, heading, popup, sectionBox } from '../popup';
import { scroller } from '../scroller';
import { labelOf, LEFT, phrase, text } from '../text';
import { textBox } from '../textBox';
import { exportButtons, half, pair } from './parts';

function subheading(name: string, key: TextKey): NodeLayout {
  return phrase(name, key, sectionBox(52), { size: 38, hue: 'darkRed', ...LEFT });
}

const backupRow = script('BackupRow', {
  button: textButtonOf('Restore'),
  nameLabel: labelOf('Name'),
  summaryLabel: labelOf('Summary'),
});

export const BACKUP_ROW = prefab(
  'BackupRow',
  plate('Row', 'card', { ...sectionBox(124), components: [backupRow] }, [
    text('Name', '每小时的备份', fromLeft(24, 10, 420, 40), { size: 28, ...LEFT }),
    text('Summary', '第1章 第1关，1小时前', fromLeft(24, 48, 420, 64), { hue: 'muted', wrap: true, ...LEFT }),
    textButton('Restore', fromRight(10, 17, 150, TOUCH)),
  ]),
);

export const SAVES_POPUP = popup(
  script('SavesPopup', {
    statusLabel: labelOf('Status'),
    pasteBox: ref('Paste', 'cc.EditBox'),
    openButton: textButtonOf('Open'),
    list: ref('List'),
    rowPrefab: asset.prefab('BackupRow'),
    noBackups: ref('NoBackups'),
    resetButton: textButtonOf('Reset'),
    replacePopup: asset.prefab('ReplacePopup'),
  }),
  [
    heading('saves.title', closeButton('SavesPopup')),
    text('Status', '游戏随时自动保存在本机。', sectionBox(96), { hue: 'muted', wrap: true }),
    subheading('ExportTitle', 'saves.export.title'),
    exportButtons,
    subheading('ImportTitle', 'saves.import.title'),
    pair('Imports', [textBox('Paste', half.size, {}, '点这里，粘贴存档'), textButton('Open', half)]),
    subheading('BackupsTitle', 'saves.backups.title'),
    scroller(sectionBox(330), [phrase('NoBackups', 'backup.none', { size: [560, 250] }, { hue: 'muted', wrap: true })]),
    pair('Ending', [textButton('Reset', half)]),
  ],
);
