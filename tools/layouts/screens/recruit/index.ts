import type { ComponentLayout, FileLayout } from '../../language';

export const RECRUIT_LAYOUTS: FileLayout[] = [];

/** Components that listen for as long as the game is on screen. */
export const RECRUIT_LISTENERS: ComponentLayout[] = [];
