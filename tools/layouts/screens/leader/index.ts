import type { ComponentLayout, FileLayout } from '../../language';

export const LEADER_LAYOUTS: FileLayout[] = [];

/** Components that listen for as long as the game is on screen. */
export const LEADER_LISTENERS: ComponentLayout[] = [];
