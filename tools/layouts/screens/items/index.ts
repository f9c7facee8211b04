import type { ComponentLayout, FileLayout } from '../../language';

export const ITEM_LAYOUTS: FileLayout[] = [];

/** Components that listen for as long as the game is on screen. */
export const ITEM_LISTENERS: ComponentLayout[] = [];
