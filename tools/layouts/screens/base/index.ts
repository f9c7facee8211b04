import type { Screen } from '../screen';
import { BACKPACK_POPUP } from './backpack';
import { HOME_PANEL, RATE_CHIP } from './homePanel';
import { OFFER_ROW } from './offers';
import { BASE_POPUPS } from './popups';
import { BASE_SCENE } from './scene';
import { BUILDING_TAG } from './tag';

export const BASE_LAYOUTS: Screen[] = [
  OFFER_ROW,
  RATE_CHIP,
  BUILDING_TAG,
  ...BASE_POPUPS,
  BACKPACK_POPUP,
  HOME_PANEL,
  BASE_SCENE,
];
