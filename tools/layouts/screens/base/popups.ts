import { asset, ref, script, type FileLayout } from '../../language';
import { enterTarget } from '../guide/landmarks';
import { helpButton } from '../help/buttons';
import { blank, centred, fromLeft, fromRight, spriteOf, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, text } from '../text';
import { OFFERS, offers, scrollingOffers } from './offers';
import { TECH_POPUP } from './techPopup';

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

export const BASE_POPUPS = [
  listPopup('ListPopup', 830),
  listPopup('ChoicePopup', 720),
  CRAFT_POPUP,
  BUILDING_POPUP,
  TECH_POPUP,
];
