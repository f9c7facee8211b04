import { script, type ComponentLayout, type FileLayout } from '../../language';
import { GEAR_POPUP, GEAR_ROW } from './gearPopup';
import { ITEM_INFO } from './itemInfo';
import { SELL_POPUP } from './sellPopup';
import { ITEM_CELL, WAREHOUSE_PANEL } from './warehousePanel';

export const ITEM_LAYOUTS: FileLayout[] = [ITEM_CELL, ITEM_INFO, GEAR_ROW, GEAR_POPUP, SELL_POPUP, WAREHOUSE_PANEL];

/** Components that listen for as long as the game is on screen. */
export const ITEM_LISTENERS: ComponentLayout[] = [script('ItemAnnouncer')];
