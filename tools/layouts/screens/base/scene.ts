import { PALETTE, type Hue } from '../../../../assets/scripts/data/palette';
import type { TextKey } from '../../../../assets/scripts/data/text';
import { asset, blockInput, FILL, node, part, prefab, ref, script, sprite } from '../../language';
import type { NodeLayout, NodeOptions } from '../../language';
import { HUD_HEIGHT, TAB_BAR_HEIGHT } from '../bars';
import { gameScene } from '../gameScene';
import {
  across,
  blank,
  centred,
  fromLeft,
  fromRight,
  picture,
  plate,
  spriteOf,
  tappable,
  textButton,
  TOUCH,
} from '../parts';
import { labelOf, phrase, text } from '../text';
import { MAP_SHEETS, mapView, stick } from '../world';
import { OFFERS, offers, stockChip } from './offers';

const PURSES = ['Wood', 'Stone', 'Millet'];
const SCENE = ref('Base', 'BaseScene');
const PLACING = ref('Placing', 'PlacingBar');

const icon = (frame: string, box: NodeOptions, hue: Hue): NodeLayout =>
  node('Icon', { ...box, components: [sprite(frame, { colour: PALETTE[hue] })] });

const dot = (x: number, y: number): NodeLayout => picture('Dot', 'red_dot', { at: [x, y], active: false });

export const BUILDING_TAG = prefab(
  'BuildingTag',
  node(
    'Tag',
    {
      components: [
        script('BuildingTag', {
          plaque: ref('Plaque', 'cc.UITransform'),
          nameLabel: labelOf('Name'),
          nameBox: ref('Name', 'cc.UITransform'),
          bubble: ref('Bubble'),
          plate: ref('Bubble', 'cc.UIOpacity'),
          tray: ref('Bubble', 'StockChip'),
          collectButton: ref('Bubble', 'GameButton'),
        }),
      ],
    },
    [
      node('Plaque', { size: [140, 40], components: [sprite('atlases/ui/swash')] }, [
        text('Name', '丹炉 2级', { at: [0, 1] }, { hue: 'cream', snug: true }),
      ]),
      node('Bubble', tappable({ size: [124, TOUCH], opacity: 255, components: [stockChip()] }), [
        node('Plate', { components: [sprite('base/signs/tray_bubble')] }),
        blank('Icon', centred(-33, 5, 42)),
        text('Figure', '+12', centred(22, 6, 66, 34)),
      ]),
    ],
  ),
);

const hud = script('BaseHud', {
  scene: SCENE,
  woodPurse: ref('Wood', 'StockChip'),
  stonePurse: ref('Stone', 'StockChip'),
  milletPurse: ref('Millet', 'StockChip'),
  sky: spriteOf('Day/Icon'),
  dayLabel: labelOf('Hour'),
  goalLabel: labelOf('Goal'),
});

function plainPurse(name: string, index: number): NodeLayout {
  return plate(name, 'purse', { ...fromRight(14 + (2 - index) * 202, 18, 190, 52), components: [stockChip()] }, [
    blank('Icon', centred(-68, 0, 56)),
    text('Figure', '0', centred(20, 2, 116, 42), { size: 30, hue: 'cream', align: 'right' }),
  ]);
}

const purse = part('StaplePurse', plainPurse, 'Purse', 0);

const HUD = node('BaseHud', { widget: FILL, components: [hud] }, [
  plate('Bar', 'top_bar', { ...across(0, 0, 0, HUD_HEIGHT), components: [blockInput()] }, [
    node('Avatar', { ...fromLeft(6, 2, 90, 90), components: [sprite('atlases/heroes/avatar')] }),
    ...PURSES.map(purse),
  ]),
  node(
    'Day',
    { size: [380, 58], widget: { centreX: 0, top: HUD_HEIGHT + 8 }, components: [sprite('atlases/ui/swash_wide')] },
    [
      icon('base/signs/icon_sun', centred(-142, 0, 34), 'highlight'),
      text('Hour', '第9日 午时', centred(20, 1, 276, 44), { size: 28, hue: 'cream' }),
    ],
  ),
  plate('Next', 'card', { size: [476, 50], widget: { centreX: 0, top: HUD_HEIGHT + 70 } }, [
    text('Goal', '下一步', centred(-10, 1, 432, 36), { hue: 'darkRed' }),
  ]),
]);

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

const MENU = node('Menu', { widget: FILL, components: [menu] }, [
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

const placing = script('PlacingBar', {
  card: OFFERS,
  cancelButton: ref('Cancel', 'TextButton'),
  turnButton: ref('Turn', 'TextButton'),
  putButton: ref('Put', 'TextButton'),
});

const PLACING_BAR = node('Placing', { widget: FILL, active: false, components: [placing] }, [
  node('Card', { size: [620, 0], widget: { centreX: 0, top: HUD_HEIGHT + 4 } }, [
    offers({ size: [620, 0], anchor: [0.5, 1] }),
  ]),
  plate(
    'Buttons',
    'tab_bar',
    { size: [720, TAB_BAR_HEIGHT], widget: { left: 0, right: 0, bottom: 0 }, components: [blockInput()] },
    [
      textButton('Cancel', centred(-258, -2, 180, TOUCH)),
      textButton('Turn', centred(-70, -2, 180, TOUCH), { rapid: true }),
      textButton('Put', centred(188, -2, 320, TOUCH), { size: 32 }),
    ],
  ),
]);

const scene = script('BaseScene', {
  map: ref('Map', 'MapView'),
  stick: ref('Stick', 'Stick'),
  tags: ref('BuildingTags', 'BuildingTags'),
  placing: PLACING,
  controls: ref('Menu'),
  buildingPopup: asset.prefab('BuildingPopup'),
});

const tags = script('BuildingTags', {
  box: ref('.', 'cc.UITransform'),
  map: ref('Map', 'MapView'),
  tagPrefab: asset.prefab('BuildingTag'),
});

export const BASE_SCENE = gameScene('Base', {
  sheets: [...MAP_SHEETS, 'base/signs', 'beasts/figures', 'beasts/buildings'],
  listeners: [script('BaseAnnouncer')],
  content: [
    node('Base', { widget: FILL, components: [scene] }, [
      mapView(0.86),
      node('BuildingTags', { widget: FILL, components: [tags] }),
      stick({ left: 16, bottom: TAB_BAR_HEIGHT + 14 }),
      HUD,
      MENU,
      PLACING_BAR,
    ]),
  ],
});
