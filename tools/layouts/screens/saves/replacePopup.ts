import { SUMMARY_LINES, type SummaryLine } from '../../../../assets/scripts/data/saves';
import { part, ref, script, type NodeLayout } from '../../language';
import { fromLeft, plate, textButton, textButtonOf, TOUCH } from '../parts';
import { closeButton, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';
import { half, pair, title } from './parts';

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

export const REPLACE_POPUP = popup(
  script('ReplacePopup', {
    titleLabel: labelOf('Title'),
    rows: SUMMARY_LINES.map((line) => ref(line, 'SummaryRow')),
    keepButton: textButtonOf('Keep'),
    replaceButton: textButtonOf('Replace'),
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
