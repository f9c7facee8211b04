import { asset, FILL, node, ref, script, sprite } from '../language';
import { HUD, HUD_HEIGHT, TAB_BAR, TAB_BAR_HEIGHT } from './bars';
import { battle, BATTLE_HEIGHT } from './battle';
import { DAILY_LISTENERS } from './daily';
import { gameScene } from './gameScene';
import { GOAL_LINE_DROP, goalLine, HAND, HOTKEYS, welcome } from './guide';
import { INSTALL_ADVISER } from './install';
import { ITEM_LISTENERS } from './items';
import { LEADER_LISTENERS } from './leader';

const PANEL_TOP = HUD_HEIGHT + BATTLE_HEIGHT;

const coinFlight = script('CoinFlight', {
  coinPrefab: asset.prefab('Coin'),
  space: ref('.', 'cc.UITransform'),
  source: ref('PairSpot2'),
  counter: ref('Purse/Coin'),
});

const paper = sprite('atlases/ui/paper', { type: 'tiled' });

export const MAIN_SCENE = gameScene('Main', {
  content: [
    node('Paper', { widget: { ...FILL, top: PANEL_TOP, bottom: TAB_BAR_HEIGHT }, components: [paper] }),
    battle(HUD_HEIGHT),
    node('Panels', { widget: { ...FILL, top: PANEL_TOP + GOAL_LINE_DROP, bottom: TAB_BAR_HEIGHT } }),
    goalLine(PANEL_TOP),
    welcome(PANEL_TOP + GOAL_LINE_DROP, TAB_BAR_HEIGHT),
    HUD,
    TAB_BAR,
    node('Coins', { components: [coinFlight] }),
  ],
  overlay: [HAND],
  toasts: { rises: true },
  listeners: [
    script('QuitGuard'),
    INSTALL_ADVISER,
    HOTKEYS,
    ...ITEM_LISTENERS,
    ...LEADER_LISTENERS,
    ...DAILY_LISTENERS,
  ],
});
