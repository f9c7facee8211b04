import { SHELF_IDS, type ShelfId } from '../../../../assets/scripts/data/warehouse';
import { asset, carrying, FILL, layout, node, prefab, ref, script, type NodeLayout } from '../../language';
import { landmark } from '../guide/landmarks';
import { panelTitle } from '../panel';
import { fromRight, textButtonOf, TOUCH } from '../parts';
import type { Screen } from '../screen';
import { CELL, itemGrid, NAMED_CELL, namedCell, twoLineButton } from './parts';

const SHELVES_TOP = 94;
/** To suit their English captions. Together they are as wide as six cells. */
const SHELF_WIDTHS: Record<ShelfId, number> = {
  all: 92,
  weapons: 138,
  armour: 134,
  gourds: 118,
  usable: 96,
  goods: 118,
};

export const ITEM_CELL = prefab('ItemCell', namedCell('Cell'));

const behaviour = script('WarehousePanel', {
  grid: ref('Scroller', 'ItemGrid'),
  shelves: SHELF_IDS.map((id) => ref(id, 'ShelfTab')),
  sortButton: textButtonOf('Sort'),
  sellButton: textButtonOf('Sell'),
  gearButton: textButtonOf('Gear'),
  bestButton: textButtonOf('Best'),
  sellPopup: asset.prefab('SellPopup'),
  gearPopup: asset.prefab('GearPopup'),
});

const shelves = node(
  'Shelves',
  {
    size: [CELL * SHELF_IDS.length, TOUCH],
    widget: { top: SHELVES_TOP, centreX: 0 },
    components: [layout({ type: 'row' })],
  },
  SHELF_IDS.map((id) =>
    carrying(twoLineButton(id, { size: [SHELF_WIDTHS[id], TOUCH] }), script('ShelfTab', { shelf: id })),
  ),
);

function action(name: string, placeFromRight: number): NodeLayout {
  return twoLineButton(name, fromRight(12 + placeFromRight * 140, 6, 138, TOUCH));
}

/** On a short screen it would leave the items one row, so it scrolls away. */
const heading = [
  SHELVES_TOP + TOUCH + 6,
  panelTitle('feature.warehouse.name'),
  landmark('wear_best', action('Best', 0)),
  action('Gear', 1),
  action('Sell', 2),
  action('Sort', 3),
  shelves,
] as const;

const root = node('Panel', { size: [720, 430], widget: FILL, components: [behaviour] }, [
  itemGrid('Scroller', { widget: FILL }, { cell: ['ItemCell', NAMED_CELL], heading }),
]);

export const WAREHOUSE_PANEL: Screen = {
  ...prefab('WarehousePanel', root),
  tab: {
    id: 'bag',
    icon: 'icon_bag',
    caption: 'feature.warehouse.name',
    topic: 'bag',
    venues: ['warehouse', 'auto_sell'],
    opensWith: 'warehouse',
  },
  listeners: [script('ItemAnnouncer')],
};
