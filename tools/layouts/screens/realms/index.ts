import { PARTIES_POPUP } from './parties';
import { REALM_POPUP } from './realmPopup';
import { BOON_ROW, REBIRTH_POPUP } from './rebirthPopup';

export const REALM_LAYOUTS = [REALM_POPUP, PARTIES_POPUP, BOON_ROW, REBIRTH_POPUP];
