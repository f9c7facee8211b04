import { BRANCHES, LATE_TECH_IDS, TECH_IDS, type TechId } from '../../../../assets/scripts/data/base/techs';
import { asset, node, part, ref, script, type FileLayout, type NodeLayout } from '../../language';
import { enterTarget } from '../guide/landmarks';
import { helpButton } from '../help/buttons';
import { blank, centred, fromLeft, fromRight, picture, plate, spriteOf, tappable, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';
import { OFFERS, offers, scrollingOffers } from './offers';

const SCROLLER = ref('Scroller', 'cc.ScrollView');
const CRAFT_TABS = ['ByHandTab', 'WorkbenchTab', 'ElsewhereTab'];

/** There are two of these, so that one can open over the other. */
function listPopup(name: string, height: number): FileLayout {
  const behaviour = script('ListPopup', {
    titleLabel: labelOf('Title'),
    noteLabel: labelOf('Note'),
    scroller: SCROLLER,
    list: OFFERS,
    button: ref('Main', 'TextButton'),
  });
  const sections = [
    section('Heading', TOUCH, [
      text('Title', '建造', centred(0, 0, 420, 72), { size: 54, brush: true }),
      closeButton(name),
    ]),
    text('Note', '材料去野外采。', { size: [580, 66] }, { hue: 'muted', wrap: true }),
    scrollingOffers(height),
    enterTarget(textButton('Main', { size: [420, TOUCH] })),
  ];
  return popup(behaviour, sections, { name });
}

const CRAFT_POPUP = popup(
  script('CraftPopup', {
    scroller: SCROLLER,
    list: OFFERS,
    byHandTab: ref('ByHandTab', 'TextButton'),
    workbenchTab: ref('WorkbenchTab', 'TextButton'),
    elsewhereTab: ref('ElsewhereTab', 'TextButton'),
  }),
  [
    heading('base.craft.title', closeButton('CraftPopup'), helpButton('base')),
    scrollingOffers(900),
    section(
      'Tabs',
      TOUCH,
      CRAFT_TABS.map((name, index) => textButton(name, fromLeft(index * 204, 0, 200, TOUCH), { size: 26 })),
    ),
  ],
);

const BUILDING_POPUP = popup(
  script('BuildingPopup', {
    icon: spriteOf('Portrait'),
    nameLabel: labelOf('Heading/Name'),
    levelLabel: labelOf('Level'),
    doesLabel: labelOf('Does'),
    list: OFFERS,
    mainButton: ref('Collect', 'TextButton'),
    moveButton: ref('Move', 'TextButton'),
    demolishButton: ref('Demolish', 'TextButton'),
    choicePopup: asset.prefab('ChoicePopup'),
  }),
  [
    section('Heading', 108, [
      blank('Portrait', fromLeft(10, 2, 104, 104)),
      text('Name', '丹炉', fromLeft(128, 4, 380, 62), { size: 50, brush: true, ...LEFT }),
      text('Level', '1级', fromLeft(128, 66, 380, 36), { size: 26, hue: 'darkRed', ...LEFT }),
      closeButton('BuildingPopup'),
    ]),
    text('Does', '烧火', { size: [580, 66] }, { wrap: true, ...LEFT }),
    offers(sectionBox(0)),
    enterTarget(textButton('Collect', sectionBox(TOUCH))),
    section('Actions', TOUCH, [
      textButton('Move', fromLeft(0, 0, 302, TOUCH)),
      textButton('Demolish', fromRight(0, 0, 302, TOUCH)),
    ]),
  ],
);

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

const TECH_POPUP = popup(techPopup, [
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

export const BASE_POPUPS = [
  listPopup('ListPopup', 830),
  listPopup('ChoicePopup', 720),
  CRAFT_POPUP,
  BUILDING_POPUP,
  TECH_POPUP,
];
