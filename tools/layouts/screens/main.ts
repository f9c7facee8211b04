import { asset, FILL, node, ref, script, type FileLayout } from '../language';
import { BATTLE, BATTLE_HEIGHTS } from './road/battle';
import { DOCK, DOCK_HEIGHT } from './road/dock';
import { gameScene } from './gameScene';
import { GOAL_LINE_HEIGHT, goalLine, HAND, HOTKEYS, welcome } from './guide';
import { HUD, HUD_HEIGHT } from './hud';
import { PAPER } from './parts';
import type { Screen } from './screen';
import { TAB_BAR_HEIGHT, tabBar } from './tabBar';

const PANELS_TOP = DOCK_HEIGHT + GOAL_LINE_HEIGHT;
/** A panel's heading and nearly three rows. */
const LEAST_PANEL = 372;

const battleShare = script('BattleShare', {
  battle: ref('Battle', 'cc.UITransform'),
  desk: ref('Desk', 'cc.Widget'),
  leastBattle: BATTLE_HEIGHTS.least,
  mostBattle: BATTLE_HEIGHTS.most,
  leastDesk: PANELS_TOP + LEAST_PANEL,
});

const coinFlight = script('CoinFlight', {
  coinPrefab: asset.prefab('Coin'),
  space: ref('.', 'cc.UITransform'),
  source: ref('Purse/Spring'),
  counter: ref('Purse/Coin'),
});

const DESK = node('Desk', { widget: { ...FILL, top: BATTLE_HEIGHTS.least } }, [
  node('Paper', { widget: FILL, components: [PAPER] }),
  node('Panels', { widget: { ...FILL, top: PANELS_TOP } }),
  welcome(PANELS_TOP),
  DOCK,
  goalLine(DOCK_HEIGHT),
]);

export function mainScene(screens: readonly Screen[]): FileLayout {
  const between = { ...FILL, top: HUD_HEIGHT, bottom: TAB_BAR_HEIGHT };
  return gameScene('Main', {
    content: [
      node('Body', { widget: between, components: [battleShare] }, [BATTLE, DESK]),
      tabBar(screens),
      HUD,
      node('Coins', { components: [coinFlight] }),
    ],
    overlay: [HAND],
    // Over the foot of the panel, whose heading stays in view.
    toasts: { rises: true, line: TAB_BAR_HEIGHT + 2, reach: TAB_BAR_HEIGHT + LEAST_PANEL - 80 },
    listeners: [script('QuitGuard'), HOTKEYS, ...screens.flatMap(({ listeners = [] }) => listeners)],
  });
}
