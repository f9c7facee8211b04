import { PALETTE } from '../../../assets/scripts/data/palette';
import { SUMMARY_LINES, type SummaryLine } from '../../../assets/scripts/data/saves';
import type { TextKey } from '../../../assets/scripts/data/text';
import { asset, blockInput, FILL, layout, node, part, prefab, ref, script } from '../language';
import type { ComponentLayout, FileLayout, NodeLayout } from '../language';
import { scroller } from './panel';
import {
  across,
  centred,
  fromLeft,
  fromRight,
  meter,
  meterOf,
  picture,
  plate,
  tappable,
  textButton,
  TOUCH,
} from './parts';
import { closeButton, heading, popup, section, sectionBox, VEIL } from './popup';
import { labelOf, LEFT, phrase, text } from './text';
import { textBox } from './textBox';

const half = { size: [298, TOUCH] } as const;
const buttonOf = (name: string): ReturnType<typeof ref> => ref(name, 'TextButton');

/** Two controls side by side, or one in the middle when the other is hidden. */
function pair(name: string, children: NodeLayout[], ...components: ComponentLayout[]): NodeLayout {
  const row = layout({ type: 'row', resize: 'container', spacing: [12, 0] });
  return node(name, { ...sectionBox(TOUCH + 8), components: [row, ...components] }, children);
}

function subheading(name: string, key: TextKey): NodeLayout {
  return phrase(name, key, sectionBox(52), { size: 38, hue: 'darkRed', ...LEFT });
}

export const exportButtons = pair(
  'Exports',
  [textButton('Copy', half), textButton('Download', half)],
  script('ExportButtons', { copyButton: buttonOf('Copy'), fileButton: buttonOf('Download') }),
);

const backupRow = script('BackupRow', {
  button: buttonOf('Restore'),
  nameLabel: labelOf('Name'),
  summaryLabel: labelOf('Summary'),
});

const BACKUP_ROW = prefab(
  'BackupRow',
  plate('Row', 'card', { ...sectionBox(124), components: [backupRow] }, [
    text('Name', '每小时的备份', fromLeft(24, 10, 420, 40), { size: 28, ...LEFT }),
    text('Summary', '第1章 第1关，1小时前', fromLeft(24, 48, 420, 64), { hue: 'muted', wrap: true, ...LEFT }),
    textButton('Restore', fromRight(10, 17, 150, TOUCH)),
  ]),
);

const SAVES_POPUP = popup(
  script('SavesPopup', {
    statusLabel: labelOf('Status'),
    pasteBox: ref('Paste', 'cc.EditBox'),
    openButton: buttonOf('Open'),
    list: ref('List'),
    rowPrefab: asset.prefab('BackupRow'),
    noBackups: ref('NoBackups'),
    resetButton: buttonOf('Reset'),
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

function title(sample: string): NodeLayout {
  return text('Title', sample, centred(0, 0, 440, 72), { size: 54, brush: true });
}

function plainComparison(line: SummaryLine): NodeLayout {
  const behaviour = script('SummaryRow', {
    line,
    presentLabel: labelOf('Present'),
    incomingLabel: labelOf('Incoming'),
  });
  return plate(line, 'card', { ...sectionBox(68), components: [behaviour] }, [
    phrase('Caption', `replace.${line}`, fromLeft(20, 14, 150, 38), { hue: 'muted', ...LEFT }),
    text('Present', '0', fromLeft(170, 14, 210, 38)),
    text('Incoming', '0', fromLeft(384, 14, 210, 38), { hue: 'darkRed' }),
  ]);
}

const comparison = part('SummaryRow', plainComparison, 'stage');

const REPLACE_POPUP = popup(
  script('ReplacePopup', {
    titleLabel: labelOf('Title'),
    rows: SUMMARY_LINES.map((line) => ref(line, 'SummaryRow')),
    keepButton: buttonOf('Keep'),
    replaceButton: buttonOf('Replace'),
  }),
  [
    section('Heading', TOUCH, [title('导入这份存档'), closeButton('ReplacePopup')]),
    section('Columns', 44, [
      phrase('Now', 'replace.present', fromLeft(170, 0, 210, 44), { size: 28 }),
      phrase('After', 'replace.incoming', fromLeft(384, 0, 210, 44), { size: 28, hue: 'darkRed' }),
    ]),
    ...SUMMARY_LINES.map(comparison),
    phrase('Note', 'replace.note', sectionBox(80), { hue: 'muted', wrap: true }),
    pair('Choices', [textButton('Keep', half), textButton('Replace', half)]),
  ],
  { asks: true },
);

const TROUBLE_POPUP = popup(
  script('TroublePopup', {
    titleLabel: labelOf('Title'),
    messageLabel: labelOf('Message'),
    detailLabel: labelOf('Detail'),
    exports: ref('Exports'),
    savesButton: buttonOf('MoreSaves'),
    goOnButton: buttonOf('GoOn'),
    savesPopup: asset.prefab('SavesPopup'),
  }),
  [
    section('Heading', TOUCH, [title('出了岔子')]),
    section('Sign', 96, [picture('Icon', 'icon_warning', centred(0, 0, 80), 'darkRed')]),
    text('Message', '游戏已停下。', sectionBox(140), { size: 26, wrap: true }),
    text('Detail', 'Error', sectionBox(126), { hue: 'darkRed', wrap: true }),
    exportButtons,
    pair('Choices', [textButton('MoreSaves', half), textButton('GoOn', half)]),
  ],
  { dismissible: false },
);

export const SAVE_LAYOUTS: FileLayout[] = [SAVES_POPUP, BACKUP_ROW, REPLACE_POPUP, TROUBLE_POPUP];

const unsavedBanner = script('UnsavedBanner', {
  banner: ref('Unsaved'),
  screenFit: ref('Screen', 'ScreenFit'),
  troublePopup: asset.prefab('TroublePopup'),
});

/** In every scene, above its frame. */
export const UNSAVED_BANNER = node('Notice', { widget: FILL, components: [unsavedBanner] }, [
  plate(
    'Unsaved',
    'solid',
    tappable({ ...across(0, 0, 0, TOUCH), active: false }, undefined, 1),
    [
      picture('Icon', 'icon_warning', centred(-318, 0, 44), 'gold'),
      phrase('Caption', 'saves.unsaved', centred(30, 0, 630, 48), { size: 26, hue: 'cream' }),
    ],
    PALETTE.darkRed,
  ),
]);

/** In every scene, over its popups. */
export const SAVE_GUARDS = node(
  'SaveGuards',
  {
    widget: FILL,
    components: [
      script('SaveWarden', { troublePopup: asset.prefab('TroublePopup') }),
      script('CatchUpVeil', { veil: ref('CatchingUp'), bar: meterOf('Counted') }),
    ],
  },
  [
    plate(
      'CatchingUp',
      'solid',
      { widget: FILL, active: false, components: [blockInput()] },
      [
        picture('Coins', 'coin_heap', { at: [0, 150] }),
        phrase('Caption', 'saves.catching_up', centred(0, 30, 680, 48), { size: 26, hue: 'cream' }),
        meter('Counted', 'bar', [0, -30], 520, 'gold'),
      ],
      VEIL,
    ),
  ],
);
