import { asset, FILL, node, ref, script, sprite, type FileLayout } from '../language';
import { HUD, HUD_HEIGHT, TAB_BAR_HEIGHT } from './bars';
import { battle, BATTLE_HEIGHT } from './battle';
import { gameScene } from './gameScene';
import { GOAL_LINE_DROP, goalLine, HAND, HOTKEYS, welcome } from './guide';
import type { Screen } from './screen';
import { tabBar } from './tabBar';

const PANEL_TOP = HUD_HEIGHT + BATTLE_HEIGHT;

const coinFlight = script('CoinFlight', {
  coinPrefab: asset.prefab('Coin'),
  space: ref('.', 'cc.UITransform'),
  source: ref('PairSpot2'),
  counter: ref('Purse/Coin'),
});

const paper = sprite('atlases/ui/paper', { type: 'tiled' });

export function mainScene(screens: readonly Screen[]): FileLayout {
  return gameScene('Main', {
    content: [
      node('Paper', { widget: { ...FILL, top: PANEL_TOP, bottom: TAB_BAR_HEIGHT }, components: [paper] }),
      battle(HUD_HEIGHT),
      node('Panels', { widget: { ...FILL, top: PANEL_TOP + GOAL_LINE_DROP, bottom: TAB_BAR_HEIGHT } }),
      goalLine(PANEL_TOP),
      welcome(PANEL_TOP + GOAL_LINE_DROP, TAB_BAR_HEIGHT),
      HUD,
      tabBar(screens),
      node('Coins', { components: [coinFlight] }),
    ],
    overlay: [HAND],
    toasts: { rises: true },
    listeners: [script('QuitGuard'), HOTKEYS, ...screens.flatMap(({ listeners = [] }) => listeners)],
  });
}
