import { asset, blockInput, FILL, node, ref, script } from '../../language';
import { gameScene } from '../gameScene';
import { HUD_HEIGHT } from '../hud';
import { centred, plate, textButton, TOUCH } from '../parts';
import { TAB_BAR_HEIGHT } from '../tabBar';
import { MAP_SHEETS, mapView, stick } from '../world';
import { BASE_HUD } from './hud';
import { MENU } from './menu';
import { OFFERS, offers } from './offers';
import { PLACING } from './parts';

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
      BASE_HUD,
      MENU,
      PLACING_BAR,
    ]),
  ],
});
