import type { Screen } from '../screen';
import { ELEMENTS_POPUP } from './elementsPopup';
import { PARTY_PANEL } from './partyPanel';
import { PLACE_POPUP } from './placePopup';
import { RECRUIT_POPUP } from './recruitPopup';
import { STAT_ROW, STATS_POPUP } from './statsPopup';

export const RECRUIT_LAYOUTS: Screen[] = [
  PARTY_PANEL,
  PLACE_POPUP,
  ELEMENTS_POPUP,
  RECRUIT_POPUP,
  STATS_POPUP,
  STAT_ROW,
];
