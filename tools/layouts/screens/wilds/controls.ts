// The buttons over a land: the action pad, the menu and the hotbar.
import type { TextKey } from '../../../../assets/scripts/data/text';
import { HOTBAR_SLOTS } from '../../../../assets/scripts/data/wilds/tuning';
import { asset, blockInput, FILL, node, part, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { blank, centred, numbered, picture, plate, spriteOf, tappable, TOUCH } from '../parts';
import { labelOf, phrase, text } from '../text';
import { control, CREAM } from './parts';

export const BAR_HEIGHT = 124;
const SLOTS = numbered('Slot', HOTBAR_SLOTS);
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

export function actionPad(): NodeLayout {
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
export function menu(): NodeLayout {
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
