import type { FileLayout } from '../../language';
import { REPLACE_POPUP } from './replacePopup';
import { BACKUP_ROW, SAVES_POPUP } from './savesPopup';
import { TROUBLE_POPUP } from './troublePopup';

export const SAVE_LAYOUTS: FileLayout[] = [SAVES_POPUP, BACKUP_ROW, REPLACE_POPUP, TROUBLE_POPUP];
