import type { ComponentLayout, FileLayout } from '../../language';

export const DAILY_LAYOUTS: FileLayout[] = [];

/** Components that listen for as long as the game is on screen. */
export const DAILY_LISTENERS: ComponentLayout[] = [];
