import { STROKE } from './chart';
import { FOE_POPUP, REHEARSAL_POPUP } from './rehearsalPopup';
import { REMATCH_POPUP } from './rematchPopup';
import { REPLAY_POPUP } from './replayPopup';
import { TRYOUT_POPUP, TRYOUT_ROW } from './tryoutPopup';

export const REHEARSAL_LAYOUTS = [
  STROKE,
  REHEARSAL_POPUP,
  FOE_POPUP,
  TRYOUT_ROW,
  TRYOUT_POPUP,
  REPLAY_POPUP,
  REMATCH_POPUP,
];
