import type { Screen } from '../screen';
import { GEAR_POPUP, GEAR_ROW } from './gearPopup';
import { ITEM_INFO } from './itemInfo';
import { LOT_CELL, SELL_POPUP } from './sellPopup';
import { ITEM_CELL, WAREHOUSE_PANEL } from './warehousePanel';

export const ITEM_LAYOUTS: Screen[] = [
  ITEM_CELL,
  LOT_CELL,
  ITEM_INFO,
  GEAR_ROW,
  GEAR_POPUP,
  SELL_POPUP,
  WAREHOUSE_PANEL,
];
