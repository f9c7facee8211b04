// The two parties of a late breakthrough.
import type { TextKey } from '../../../../assets/scripts/data/text';
import { carrying, part, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { across, fromLeft, fromRight, plate, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { BOARD_HEIGHT, GHOST, heroDrag, lineupBoard } from '../recruit/lineup';
import type { Screen } from '../screen';
import { labelOf, LEFT, phrase, text, type TextStyle } from '../text';

export function boutChance(name: string, box: NodeOptions, style: TextStyle): NodeLayout {
  return text(name, '胜算 45%', { ...box, components: [script('BoutChance', { label: labelOf('.') })] }, style);
}

function plainFight(name: string, title: TextKey): NodeLayout {
  const behaviour = script('BoutCard', {
    board: ref('Board', 'LineupBoard'),
    ruleLabel: labelOf('Rule'),
    chance: ref('Chance', 'BoutChance'),
  });
  return plate(name, 'card', { ...sectionBox(BOARD_HEIGHT + 184), components: [behaviour] }, [
    phrase('Title', title, fromLeft(24, 12, 280, 52), { size: 38, ...LEFT }),
    boutChance('Chance', fromRight(24, 18, 260, 42), { size: 30, align: 'right' }),
    text('Rule', '倒刺：谁打它一下，谁失去生命。', across(24, 22, 62, 96), { hue: 'darkRed', wrap: true, ...LEFT }),
    lineupBoard('Board', 44, 162),
  ]);
}

const fight = part('BoutCard', plainFight, 'Fight', 'parties.first.title');

const BOARDS = ['FirstFight/Board', 'SecondFight/Board'];

const sheet = popup(
  script('PartiesPopup', {
    firstFight: ref('FirstFight', 'BoutCard'),
    secondFight: ref('SecondFight', 'BoutCard'),
    overall: ref('Overall', 'BoutChance'),
    shortLabel: labelOf('Short'),
    resetButton: ref('Reset', 'TextButton'),
  }),
  [
    heading('parties.title', closeButton('PartiesPopup')),
    phrase('Terms', 'parties.terms', sectionBox(68), { hue: 'muted', wrap: true }),
    fight('FirstFight', 'parties.first.title'),
    fight('SecondFight', 'parties.second.title'),
    text('Short', '同伴不够。', sectionBox(68), { hue: 'amber', wrap: true }),
    section('Footing', TOUCH + 4, [
      phrase('Both', 'parties.both', fromLeft(24, 4, 290, 34), { hue: 'muted', ...LEFT }),
      boutChance('Overall', fromLeft(24, 36, 290, 52), { size: 40, ...LEFT }),
      textButton('Reset', fromRight(8, 2, 264, TOUCH), { size: 26 }),
    ]),
    phrase('Howto', 'party.howto', sectionBox(34), { hue: 'muted' }),
  ],
);

const { root } = sheet;

export const PARTIES_POPUP: Screen = {
  ...sheet,
  root: { ...carrying(root, heroDrag(...BOARDS)), children: [...root.children, GHOST] },
};
