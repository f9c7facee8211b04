import type { FileLayout } from '../language';
import { BURST, COIN, ENEMY, FLOATING_NUMBER, HERO_SLOT } from './fighters';
import { PARTY_ROW, TRAINING_ROW } from './heroCards';
import { HERO_PANEL, PARTY_PANEL } from './heroPanels';
import { HERO_POPUP } from './heroPopup';
import { MAIN_SCENE } from './main';
import { INCOME_POPUP, OFFLINE_REWARD_POPUP, SETTINGS_POPUP } from './popups';
import { ENEMY_CARD, STAGE_BUTTON, STAGE_PANEL } from './stagePanel';
import { MESSAGE_TOAST } from './toast';

export const LAYOUTS: readonly FileLayout[] = [
  MAIN_SCENE,
  HERO_SLOT,
  ENEMY,
  FLOATING_NUMBER,
  BURST,
  COIN,
  HERO_PANEL,
  TRAINING_ROW,
  PARTY_PANEL,
  PARTY_ROW,
  HERO_POPUP,
  STAGE_PANEL,
  STAGE_BUTTON,
  ENEMY_CARD,
  INCOME_POPUP,
  OFFLINE_REWARD_POPUP,
  SETTINGS_POPUP,
  MESSAGE_TOAST,
];
