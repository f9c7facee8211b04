// The cards under the talents, which explain the leader's own rules.
import { SIP_THRESHOLDS } from '../../../../assets/scripts/data/leader';
import type { TextKey } from '../../../../assets/scripts/data/text';
import { asset, ref, script, type ComponentLayout, type NodeLayout, type NodeOptions } from '../../language';
import { listRow } from '../panel';
import { across, centred, fromLeft, fromRight, picture, plate, textButton, TOUCH } from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';
import { valued } from '../valued';
import { leaderPicture } from './art';

const LINE_HEIGHT = 32;

type Draw = (name: string, frame: string, box: NodeOptions) => NodeLayout;

function title(key: TextKey, icon: string, top = 12, draw: Draw = leaderPicture): NodeLayout[] {
  return [
    draw('Icon', icon, fromLeft(20, top, 52, 52)),
    phrase('Title', key, fromLeft(82, top, 280, 52), { size: 40, ...LEFT }),
  ];
}

function paragraph(name: string, top: number, lines: number, hue: 'ink' | 'muted' = 'ink'): NodeLayout {
  return text(name, name, across(24, 24, top, lines * LINE_HEIGHT + 4), { hue, wrap: true, ...LEFT });
}

function card(name: string, height: number, children: NodeLayout[], ...behaviours: ComponentLayout[]): NodeLayout {
  return plate(name, 'card', listRow(height, ...behaviours), children);
}

const thresholds = SIP_THRESHOLDS.map((percent, index) =>
  valued(percent, textButton(`Under${String(percent)}`, centred((index - 1.5) * 166, -106, 162, TOUCH), { size: 24 })),
);

const gourdCard = script('GourdCard', {
  gearPopup: asset.prefab('GearPopup'),
  ruleLabel: labelOf('GourdRule'),
  slotsButton: ref('GourdSlots', 'TextButton'),
  thresholds: thresholds.map(({ name }) => ref(name, 'ButtonValue')),
});

export const LEADER_NOTES = script('LeaderNotes', {
  givesLabel: labelOf('Gives'),
  paceLabel: labelOf('Pace'),
  focusLabel: labelOf('FocusRule'),
  sheepLabel: labelOf('SheepRule'),
  downLabel: labelOf('DownRule'),
  floggedLabel: labelOf('Flogged'),
});

export const NOTE_CARDS = [
  card(
    'GourdCard',
    336,
    [
      ...title('leader.gourd.title', 'gourd', 28),
      textButton('GourdSlots', fromRight(16, 12, 264, TOUCH), { size: 26 }),
      paragraph('GourdRule', 96, 3),
      phrase('When', 'leader.gourd.when', across(24, 24, 194, 36), { hue: 'muted', ...LEFT }),
      ...thresholds,
    ],
    gourdCard,
  ),
  card('FocusCard', 248, [
    ...title('leader.focus.title', 'pip_full'),
    paragraph('FocusRule', 64, 3),
    paragraph('SheepRule', 164, 2, 'muted'),
  ]),
  card('DownCard', 250, [
    ...title('leader.down.title', 'tap_mark'),
    paragraph('DownRule', 64, 4),
    paragraph('Flogged', 196, 1, 'muted'),
  ]),
  card('GrowthCard', 220, [
    ...title('leader.growth.title', 'emblem_second_reading', 12, picture),
    paragraph('Gives', 66, 2),
    paragraph('Pace', 134, 2, 'muted'),
  ]),
];
