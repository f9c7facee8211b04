import { ITEM_IDS, ITEMS, type ItemId } from '../../../data/items';
import { REGION_IDS, type RegionId } from '../../../data/regions';
import {
  FOUND_EVERYWHERE,
  FOUND_ON_BOSSES,
  REGION_DROPS,
  SET_PIECE_WEIGHT,
  TROPHY_WEIGHT,
} from '../../../data/trade/drops';
import { isGear } from '../../party';

export interface Loot {
  item: ItemId;
  weight: number;
}

interface LootTable {
  all: readonly Loot[];
  gear: readonly Loot[];
}

export function totalWeight(loot: readonly Loot[]): number {
  return loot.reduce((sum, { weight }) => sum + weight, 0);
}

function setPieces(region: RegionId): ItemId[] {
  return ITEM_IDS.filter((id) => {
    const item = ITEMS[id];
    return 'set' in item && item.set === region;
  });
}

/** What a region's bosses give when first beaten, in turn. Those after them give any of the region's gear. */
export function firstPrizes(region: RegionId): ItemId[] {
  return setPieces(region).concat(REGION_DROPS[region].trophies);
}

function build(region: RegionId, boss: boolean): LootTable {
  const { local, trophies } = REGION_DROPS[region];
  const pieces = setPieces(region);
  const ordinary = (item: ItemId): number =>
    (FOUND_EVERYWHERE[item] ?? 0) + (local[item] ?? 0) + (pieces.includes(item) ? SET_PIECE_WEIGHT : 0);
  const onBosses = (item: ItemId): number =>
    (FOUND_ON_BOSSES[item] ?? 0) + (trophies.includes(item) ? TROPHY_WEIGHT : 0);
  const all = ITEM_IDS.map((item) => ({ item, weight: ordinary(item) + (boss ? onBosses(item) : 0) })).filter(
    ({ weight }) => weight > 0,
  );
  return { all, gear: all.filter(({ item }) => isGear(item)) };
}

const TABLES = REGION_IDS.map((region) => ({ ordinary: build(region, false), boss: build(region, true) }));

export function lootTable(region: RegionId, boss: boolean): LootTable {
  return TABLES[REGION_IDS.indexOf(region)][boss ? 'boss' : 'ordinary'];
}
