import { ITEM_CHANGE, OFFLINE_REWARD_POPUP } from './awayPopup';
import { INCOME_POPUP } from './incomePopup';

export const ECONOMY_LAYOUTS = [INCOME_POPUP, ITEM_CHANGE, OFFLINE_REWARD_POPUP];
