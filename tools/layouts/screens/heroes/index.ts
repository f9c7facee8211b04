import type { Screen } from '../screen';
import { PARTY_ROW, TRAINING_ROW } from './cards';
import { HERO_PANEL } from './heroPanel';
import { HERO_POPUP } from './heroPopup';
import { STRATEGY_POPUP } from './strategyPopup';

export const HERO_LAYOUTS: Screen[] = [HERO_PANEL, TRAINING_ROW, PARTY_ROW, HERO_POPUP, STRATEGY_POPUP];
