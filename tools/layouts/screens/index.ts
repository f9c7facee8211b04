import type { FileLayout } from '../language';
import { BASE_LAYOUTS } from './base';
import { BEAST_LAYOUTS } from './beasts';
import { DAILY_LAYOUTS } from './daily';
import { DAY_TRIAL_LAYOUTS } from './dayTrial';
import { DUEL_LAYOUTS } from './duel';
import { ECONOMY_LAYOUTS } from './economy';
import { EFFECT_LAYOUTS } from './effects';
import { ENDING_LAYOUTS } from './ending';
import { helpLayouts } from './help';
import { HERO_LAYOUTS } from './heroes';
import { innPanel } from './inn';
import { INSTALL_POPUP } from './install';
import { ITEM_LAYOUTS } from './items';
import { LEADER_LAYOUTS } from './leader';
import { mainScene } from './main';
import { QUESTION_POPUP } from './questionPopup';
import { REALM_LAYOUTS } from './realms';
import { RECRUIT_LAYOUTS } from './recruit';
import { REHEARSAL_LAYOUTS } from './rehearsal';
import { RELIC_LAYOUTS } from './relics';
import { ROAD_LAYOUTS } from './road';
import { SAVE_LAYOUTS } from './saves';
import type { Screen } from './screen';
import { SETTINGS_POPUP } from './settings';
import { withSettling } from './settling';
import { STORY_LAYOUTS } from './story';
import { MESSAGE_TOAST } from './toast';
import { TRADE_LAYOUTS } from './trade';
import { VOW_LAYOUTS } from './vows';
import { WILDS_LAYOUTS } from './wilds';
import { WORLD_LAYOUTS } from './world';

export const SCREENS: readonly Screen[] = [
  ...ROAD_LAYOUTS,
  ...EFFECT_LAYOUTS,
  ...HERO_LAYOUTS,
  ...REHEARSAL_LAYOUTS,
  ...ECONOMY_LAYOUTS,
  SETTINGS_POPUP,
  QUESTION_POPUP,
  MESSAGE_TOAST,
  INSTALL_POPUP,
  ...SAVE_LAYOUTS,
  ...REALM_LAYOUTS,
  ...RELIC_LAYOUTS,
  ...VOW_LAYOUTS,
  ...DAY_TRIAL_LAYOUTS,
  ...ENDING_LAYOUTS,
  ...ITEM_LAYOUTS,
  ...TRADE_LAYOUTS,
  ...RECRUIT_LAYOUTS,
  ...LEADER_LAYOUTS,
  ...DAILY_LAYOUTS,
  ...WORLD_LAYOUTS,
  ...STORY_LAYOUTS,
  ...DUEL_LAYOUTS,
  ...WILDS_LAYOUTS,
  ...BASE_LAYOUTS,
  ...BEAST_LAYOUTS,
];

/** The screens, and those that are built from what they declare. */
export function layoutsOf(screens: readonly Screen[]): FileLayout[] {
  const all = [...screens, innPanel(screens), ...helpLayouts(screens)];
  return [mainScene(all), ...all].filter(({ isHandedOver }: Screen) => !isHandedOver).map(withSettling);
}

export const LAYOUTS: readonly FileLayout[] = layoutsOf(SCREENS);
