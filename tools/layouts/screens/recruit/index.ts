import type { ComponentLayout, FileLayout } from '../../language';
import { PARTY_PANEL } from './partyPanel';

export const RECRUIT_LAYOUTS: FileLayout[] = [PARTY_PANEL];

/** Components that listen for as long as the game is on screen. */
export const RECRUIT_LISTENERS: ComponentLayout[] = [];
