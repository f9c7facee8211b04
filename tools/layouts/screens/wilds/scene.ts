import type { TextKey } from '../../../../assets/scripts/data/text';
import { EFFECT_SHEET } from '../../../../assets/scripts/data/visuals';
import { HOTBAR_SLOTS, TEAM_SIZE } from '../../../../assets/scripts/data/wilds/tuning';
import { asset, blockInput, FILL, node, part, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { effectLayer } from '../effects';
import { gameScene } from '../gameScene';
import { across, blank, centred, meter, meterOf, picture, plate, spriteOf, tappable, TOUCH } from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';
import { MAP_SHEETS, mapView, stick } from '../world';
import { beastCell, control } from './parts';

const BAR_HEIGHT = 124;
const CREAM = { hue: 'cream' } as const;
const numbered = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => `${name}${at + 1}`);
const SLOTS = numbered('Slot', HOTBAR_SLOTS);
const MEMBERS = numbered('Member', TEAM_SIZE);
const RAPID_ACTIONS = ['Act', 'Jump'];

function disc(name: string, box: NodeOptions, size: number, icon: string, caption: NodeLayout): NodeLayout {
  return control(name, 'disc_plain', { ...box, size: [size, size] }, [
    control('Icon', icon, centred(0, 4, size * 0.68)),
    control('Ribbon', 'ribbon', centred(0, -size / 2 - 2, 108, 36), [caption]),
  ]);
}

const CAPTION = centred(0, 1, 100, 34);

function plainMenuButton(
  name: string,
  icon: string,
  key: TextKey,
  widget: NodeOptions['widget'],
  popup?: string,
): NodeLayout {
  const behaviour = popup ? script('PopupButton', { popup: asset.prefab(popup) }) : undefined;
  return disc(name, tappable({ widget }, behaviour), TOUCH, icon, phrase('Caption', key, CAPTION, CREAM));
}

const menuButton = part('MenuDisc', plainMenuButton, 'Disc', 'map', 'wilds.to_lands', { left: 0, top: 0 });

function plainActionButton(name: string, icon: string, right: number, up: number, size = TOUCH): NodeLayout {
  const parts = { disc: spriteOf('.'), icon: spriteOf('Icon'), caption: labelOf('Caption') };
  const behaviour = script('RoundButton', { ...parts, rapid: RAPID_ACTIONS.includes(name) });
  const box = tappable({ widget: { right, bottom: BAR_HEIGHT + up } }, behaviour);
  return disc(name, box, size, icon, text('Caption', name, CAPTION, CREAM));
}

const actionButton = part('ActionDisc', plainActionButton, 'Action', 'axe', 0, 0);

function actionPad(): NodeLayout {
  const buttons = ['Act', 'Throw', 'Skill', 'Jump', 'Run', 'Ride'];
  const wiring = Object.fromEntries(buttons.map((name) => [`${name.toLowerCase()}Button`, ref(name, 'RoundButton')]));
  return node('Pad', { widget: FILL, components: [script('ActionPad', wiring)] }, [
    actionButton('Act', 'axe', 18, 36, 128),
    actionButton('Throw', 'wicker_orb', 162, 36, 100),
    actionButton('Run', 'run', 282, 36),
    actionButton('Jump', 'jump', 150, 170),
    actionButton('Skill', 'strike_fire', 26, 198, 100),
    actionButton('Ride', 'ride', 18, 332),
  ]);
}

function plainGauge(name: string, x: number, fill: 'healthy' | 'hurt' | 'mint'): NodeLayout {
  return node(name, centred(x, 2, 150, 70), [
    meter('Bar', 'bar', [0, -18], 146, fill),
    text('Amount', name, centred(0, 16, 146, 34), CREAM),
  ]);
}

const gauge = part('Gauge', plainGauge, 'Gauge', 0, 'healthy');

function hud(): NodeLayout {
  const behaviour = script('LandHud', {
    hpBar: meterOf('Hp/Bar'),
    hpLabel: labelOf('Hp/Amount'),
    bellyBar: meterOf('Belly/Bar'),
    bellyLabel: labelOf('Belly/Amount'),
    staminaBar: meterOf('Stamina/Bar'),
    staminaLabel: labelOf('Stamina/Amount'),
    sky: spriteOf('Sky'),
    skyLabel: labelOf('Until'),
    hourLabel: labelOf('Hour'),
    goalLabel: labelOf('Goal'),
    members: MEMBERS.map((name) => ref(name, 'BeastCell')),
    mapDot: ref('Menu/MapDot'),
    targetPlate: ref('Target'),
    targetElement: spriteOf('Target/Element'),
    targetName: labelOf('Target/Name'),
    targetNote: labelOf('Target/Hint'),
    targetBar: meterOf('Target/Bar'),
  });
  return node('LandHud', { widget: FILL, components: [behaviour] }, [
    plate('TopBar', 'top_bar', { ...across(0, 0, 0, 96), components: [blockInput()] }, [
      gauge('Hp', -172, 'healthy'),
      gauge('Belly', -16, 'hurt'),
      gauge('Stamina', 140, 'mint'),
      text('Until', '距天黑', centred(290, 18, 124, 34), CREAM),
      control('Sky', 'sun', centred(250, -16, 38)),
      text('Hour', '7:00', centred(310, -15, 76, 36), { size: 26, hue: 'gold' }),
    ]),
    plate('GoalLine', 'purse', { size: [700, 52], widget: { centreX: 0, top: 100 } }, [
      control('Flag', 'flag', centred(-320, 0, 40)),
      text('Goal', '做一把木斧', centred(22, 1, 636, 40), { hue: 'gold', ...LEFT }),
    ]),
    plate('Target', 'purse', { size: [484, 116], widget: { centreX: 0, top: 158 }, opacity: 255, active: false }, [
      blank('Element', centred(-204, 30, 36)),
      text('Name', '桃耳兔', centred(24, 31, 404, 38), { size: 28, ...CREAM, ...LEFT }),
      meter('Bar', 'bar', [0, -3], 444, 'coral'),
      text('Hint', '越虚弱越好收', centred(0, -35, 452, 34), { hue: 'gold' }),
    ]),
    ...MEMBERS.map((name, index) => beastCell(name, { widget: { left: 14, top: 596 + index * 98 } }, TOUCH)),
  ]);
}

function plainHotbarSlot(name: string, index: number): NodeLayout {
  const behaviour = script('HotbarSlot', { icon: spriteOf('Icon'), halo: ref('Halo'), count: labelOf('Count') });
  return node(name, tappable(centred((index - 2) * 98, -2, 94), behaviour), [
    control('Halo', 'halo', centred(0, 0, 102)),
    blank('Icon', centred(0, 0, TOUCH)),
    text('Count', '0', centred(2, -28, 84, 34), { ...CREAM, outline: 'ink', align: 'right' }),
  ]);
}

const hotbarSlot = part('HotbarSlot', plainHotbarSlot, 'Slot', 2);

/** The side buttons start below where a toast would cover them. */
function menu(): NodeLayout {
  const behaviour = script('WildsMenu', {
    slots: SLOTS.map((name) => ref(name, 'HotbarSlot')),
    backpack: asset.prefab('BackpackPopup'),
    baseButton: ref('ToBase', 'GameButton'),
    roadButton: ref('ToRoad', 'GameButton'),
  });
  const bar = {
    size: [720, BAR_HEIGHT],
    widget: { left: 0, right: 0, bottom: 0 },
    components: [blockInput()],
  } as const;
  return node('Menu', { widget: FILL, components: [behaviour] }, [
    node('ToRoad', tappable({ size: [104, TOUCH], widget: { left: 4, top: 2 } }), [
      control('Icon', 'road', centred(0, 16, 48)),
      phrase('Caption', 'wilds.to_road', centred(0, -22, 96, 32), CREAM),
    ]),
    menuButton('ToBase', 'home', 'wilds.to_base', { left: 14, top: 470 }),
    menuButton('Lands', 'map', 'wilds.to_lands', { left: 14, top: 350 }, 'LandsPopup'),
    picture('MapDot', 'red_dot', { widget: { left: 78, top: 350 }, active: false }),
    menuButton('Beasts', 'paw', 'wilds.to_beasts', { right: 14, top: 350 }, 'BeastsPopup'),
    menuButton('Codex', 'book', 'wilds.to_codex', { right: 14, top: 470 }, 'CodexPopup'),
    plate('Hotbar', 'tab_bar', bar, [
      ...SLOTS.map(hotbarSlot),
      menuButton('Pack', 'pack', 'wilds.to_pack', { left: 14, top: 10 }, 'BackpackPopup'),
      menuButton('Craft', 'craft', 'wilds.to_craft', { right: 14, top: 10 }, 'CraftPopup'),
    ]),
  ]);
}

/** The road's pictures are drawn for figures twice as tall. */
const EFFECT_SIZE = 0.55;

function effects(): NodeLayout {
  const behaviour = script('LandEffects', {
    ground: ref('Anchor'),
    strokes: ref('Strokes', 'EffectLayer'),
    numbers: ref('Numbers', 'LandNumbers'),
    captionPrefab: asset.prefab('FloatingWord'),
  });
  const numbers = node('Numbers', { components: [script('LandNumbers', { digitsPrefab: asset.prefab('Tally') })] });
  return node('LandEffects', { components: [behaviour] }, [node('Anchor', {}, [effectLayer(EFFECT_SIZE), numbers])]);
}

export const WILDS_SCENE = gameScene('Wilds', {
  sheets: [...MAP_SHEETS, 'beasts/figures', 'wilds/controls', 'wilds/lands', 'atlases/items', EFFECT_SHEET],
  content: [mapView(1), effects(), stick({ left: 20, bottom: BAR_HEIGHT + 20 }), actionPad(), hud(), menu()],
  listeners: [
    script('WildsAnnouncer'),
    script('BaseAnnouncer'),
    script('WildsScene', {
      map: ref('Map', 'MapView'),
      stick: ref('Stick', 'Stick'),
      effects: ref('LandEffects', 'LandEffects'),
      hud: ref('LandHud', 'LandHud'),
      targetPlate: ref('Target', 'cc.UIOpacity'),
      pad: ref('Pad', 'ActionPad'),
      popups: ref('Popups', 'PopupLayer'),
    }),
  ],
});
