import type { ComponentLayout, FileLayout } from '../../language';

export const TRADE_LAYOUTS: FileLayout[] = [];

/** Components that listen for as long as the game is on screen. */
export const TRADE_LISTENERS: ComponentLayout[] = [];
