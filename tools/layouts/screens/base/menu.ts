import type { TextKey } from '../../../../assets/scripts/data/text';
import { asset, blockInput, FILL, node, part, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { HUD_HEIGHT } from '../hud';
import { centred, picture, plate, tappable, TOUCH } from '../parts';
import { TAB_BAR_HEIGHT } from '../tabBar';
import { phrase } from '../text';
import { icon, PLACING, SCENE } from './parts';

const dot = (x: number, y: number): NodeLayout => picture('Dot', 'red_dot', { at: [x, y], active: false });

function plainRoundButton(name: string, frame: string, key: TextKey, widget: NodeOptions['widget']): NodeLayout {
  return node(name, tappable({ size: [108, 120], widget }), [
    picture('Disc', 'round_button', centred(0, 14, TOUCH)),
    icon(`base/signs/${frame}`, centred(0, 16, 48), 'darkRed'),
    picture('Swash', 'swash', centred(0, -38, 108, 42)),
    phrase('Caption', key, centred(0, -37, 96, 38), { size: 28, hue: 'cream' }),
    dot(34, 48),
  ]);
}

const roundButton = part('BaseDisc', plainRoundButton, 'Disc', 'icon_map', 'base.go_out.title', { left: 0, top: 0 });

type Tab = [name: string, frame: string, key: TextKey];

const TABS: Tab[] = [
  ['RoadTab', 'atlases/ui/icon_road', 'base.road.title'],
  ['PackTab', 'atlases/ui/icon_bag', 'base.pack.title'],
  ['CraftTab', 'base/signs/icon_craft', 'base.craft.title'],
  ['ResearchTab', 'base/signs/icon_research', 'base.research.title'],
  ['WorkersTab', 'atlases/ui/icon_wilds', 'base.workers.title'],
];

function plainTab([name, frame, key]: Tab, index: number): NodeLayout {
  return node(name, tappable(centred((index - 2) * 142, 0, 142, TAB_BAR_HEIGHT)), [
    icon(frame, centred(0, 22, 52), 'brass'),
    phrase('Caption', key, centred(0, -26, 136, 44), { size: 32, hue: 'gold' }),
    dot(42, 36),
  ]);
}

const tab = part('BaseTab', plainTab, TABS[0], 2);

const menu = script('BaseMenu', {
  scene: SCENE,
  placing: PLACING,
  roadButton: ref('RoadTab', 'GameButton'),
  wildsButton: ref('ToWilds', 'GameButton'),
  raidsButton: ref('Raids', 'GameButton'),
  packButton: ref('PackTab', 'GameButton'),
  craftButton: ref('CraftTab', 'GameButton'),
  researchButton: ref('ResearchTab', 'GameButton'),
  workersButton: ref('WorkersTab', 'GameButton'),
  collectButton: ref('CollectAll', 'GameButton'),
  buildButton: ref('Build', 'GameButton'),
  nextButton: ref('NextStep', 'GameButton'),
  researchDot: ref('ResearchTab/Dot'),
  workersDot: ref('WorkersTab/Dot'),
  collectDot: ref('CollectAll/Dot'),
  packPopup: asset.prefab('BackpackPopup'),
  craftPopup: asset.prefab('CraftPopup'),
  techPopup: asset.prefab('TechPopup'),
  listPopup: asset.prefab('ListPopup'),
  choicePopup: asset.prefab('ChoicePopup'),
});

export const MENU = node('Menu', { widget: FILL, components: [menu] }, [
  roundButton('ToWilds', 'icon_map', 'base.go_out.title', { left: 8, top: HUD_HEIGHT + 8 }),
  // It lies over the goal's plate, which stays when the menu is hidden.
  node('NextStep', tappable({ size: [476, TOUCH], widget: { centreX: 0, top: HUD_HEIGHT + 51 } }, undefined, 1), [
    picture('Arrow', 'icon_right', centred(218, 0, 24), 'darkRed'),
  ]),
  roundButton('Raids', 'icon_raid', 'base.raids.title', { right: 8, top: HUD_HEIGHT + 8 }),
  roundButton('CollectAll', 'icon_collect', 'base.collect.title', { right: 208, bottom: TAB_BAR_HEIGHT + 12 }),
  plate('Build', 'button_red', tappable({ size: [184, 100], widget: { right: 14, bottom: TAB_BAR_HEIGHT + 20 } }), [
    icon('base/signs/icon_build', centred(-50, 2, 44), 'gold'),
    phrase('Caption', 'base.build.title', centred(26, 2, 100, 56), { size: 42, hue: 'cream' }),
  ]),
  plate(
    'Tabs',
    'tab_bar',
    { size: [720, TAB_BAR_HEIGHT], widget: { left: 0, right: 0, bottom: 0 }, components: [blockInput()] },
    TABS.map(tab),
  ),
]);
