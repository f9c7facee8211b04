import { BRANCH_IDS } from '../../../../assets/scripts/data/talents';
import { node, ref, script } from '../../language';
import { landmark } from '../guide/landmarks';
import { listRow, panel } from '../panel';
import { across, centred, fromLeft, fromRight, meter, meterOf, textButton, TOUCH } from '../parts';
import type { Screen } from '../screen';
import { labelOf, LEFT, phrase, text } from '../text';
import { branchCard } from './branches';
import { LEADER_NOTES, NOTE_CARDS } from './notes';

const BAR_WIDTH = 440;

const sheet = panel(
  {
    id: 'leader',
    icon: 'icon_leader',
    caption: 'feature.talents.name',
    topic: 'leader',
    venues: ['talents'],
    opensWith: 'talents',
  },
  script('LeaderPanel', {
    levelLabel: labelOf('Level'),
    pointsLabel: labelOf('Points'),
    expBar: meterOf('ExpBar'),
    expLabel: labelOf('Exp'),
    recommendButton: ref('Recommend', 'TextButton'),
    refundButton: ref('Refund', 'TextButton'),
  }),
  [
    text('Level', '道行 1级', fromLeft(24, 12, 220, 46), { size: 34, ...LEFT }),
    text('Points', '天赋点 0', fromLeft(254, 16, 210, 40), { size: 28, hue: 'darkRed', align: 'right' }),
    node('Experience', fromLeft(24, 60, BAR_WIDTH, 30), [
      meter('ExpBar', 'bar', [0, 0], BAR_WIDTH, 'healthy'),
      text('Exp', '0/50', centred(0, 1, BAR_WIDTH - 24, 34), { hue: 'cream', outline: 'ink' }),
    ]),
    landmark('learn', textButton('Recommend', fromRight(16, 8, 224, TOUCH))),
    node('Notes', { components: [LEADER_NOTES] }),
  ],
  [
    ...BRANCH_IDS.map(branchCard),
    node('Footer', listRow(96), [
      phrase('Tip', 'leader.tree_tip', across(24, 240, 12, 70), { hue: 'muted', wrap: true, ...LEFT }),
      textButton('Refund', fromRight(4, 4, 224, TOUCH)),
    ]),
    ...NOTE_CARDS,
  ],
);

export const LEADER_PANEL: Screen = { ...sheet, listeners: [script('LeaderAnnouncer')] };
