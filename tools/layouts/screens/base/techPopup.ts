import { BRANCHES, LATE_TECH_IDS, TECH_IDS, type TechId } from '../../../../assets/scripts/data/base/techs';
import { node, part, ref, script, type NodeLayout } from '../../language';
import { helpButton } from '../help/buttons';
import { blank, centred, fromLeft, fromRight, picture, plate, spriteOf, tappable, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, phrase, text } from '../text';
import { OFFERS, offers } from './offers';

const [TECH_WIDTH, TECH_HEIGHT, TECH_PITCH] = [198, 116, 124];

function plainTechNode(tech: TechId, column: number, row: number): NodeLayout {
  const behaviour = script('TechNode', {
    card: spriteOf('.'),
    emblem: spriteOf('Emblem'),
    nameLabel: labelOf('Name'),
    stageLabel: labelOf('Stage'),
    tech,
    tick: ref('Tick'),
    dot: ref('Dot'),
  });
  return plate(tech, 'card', tappable(fromLeft(column * 205, row * TECH_PITCH, TECH_WIDTH, TECH_HEIGHT), behaviour), [
    blank('Emblem', centred(0, 16, 64)),
    text('Name', '打石', centred(0, -32, 180, 34)),
    text('Stage', '', centred(0, 16, 180, 34), { hue: 'darkRed' }),
    picture('Tick', 'icon_check', centred(66, 30, 32), 'jade'),
    picture('Dot', 'red_dot', centred(70, 34, 22)),
  ]);
}

const techNode = part('TechNode', plainTechNode, TECH_IDS[0], 0, 0);

const TREE_HEIGHT = (BRANCHES[0].length - 1) * TECH_PITCH + TECH_HEIGHT;

const techPopup = script('TechPopup', {
  nodes: TECH_IDS.map((id) => ref(id, 'TechNode')),
  earlyPage: ref('Branches'),
  latePage: ref('Late'),
  earlyTab: ref('EarlyTab', 'TextButton'),
  lateTab: ref('LateTab', 'TextButton'),
  detail: OFFERS,
});

export const TECH_POPUP = popup(techPopup, [
  heading('base.research.title', closeButton('TechPopup'), helpButton('base')),
  section('Tabs', TOUCH, [
    textButton('EarlyTab', fromLeft(0, 0, 302, TOUCH), { size: 26 }),
    textButton('LateTab', fromRight(0, 0, 302, TOUCH), { size: 26 }),
  ]),
  section('Tree', TREE_HEIGHT, [
    node('Branches', sectionBox(TREE_HEIGHT), [
      ...BRANCHES.map((_, column) =>
        plate(`Stem${column}`, 'solid', centred((column - 1) * 205, 0, 8, TREE_HEIGHT - 40), [], '#9c8358'),
      ),
      ...BRANCHES.flatMap((branch, column) => branch.map((tech, row) => techNode(tech, column, row))),
    ]),
    node('Late', { ...sectionBox(TREE_HEIGHT), active: false }, [
      ...LATE_TECH_IDS.map((tech, index) => techNode(tech, index % 3, Math.floor(index / 3))),
      phrase('Note', 'base.research.note', fromLeft(14, 3 * TECH_PITCH + 16, 580, 190), { hue: 'muted', wrap: true }),
    ]),
  ]),
  node('Detail', sectionBox(282), [offers({ ...sectionBox(0), anchor: [0.5, 1], at: [0, 139] })]),
]);
