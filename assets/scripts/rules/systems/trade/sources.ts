import type { BuildingId } from '../../../data/base/buildings';
import { CRAFT_IDS, CRAFTS } from '../../../data/base/crafts';
import { JOB_IDS, JOBS } from '../../../data/base/rates';
import { ITEMS, type ItemId } from '../../../data/items';
import { REGION_IDS, type RegionId } from '../../../data/regions';
import { SPOT_IDS, SPOTS } from '../../../data/story/maps';
import { PRICES } from '../../../data/story/shops';
import { RECIPE_IDS, RECIPES } from '../../../data/trade/recipes';
import { SHRINE_STOCK, STAPLE_SECONDS } from '../../../data/trade/shrines';
import { NODES } from '../../../data/wilds/nodes';
import { OVERLORD_IDS, OVERLORDS } from '../../../data/wilds/overlords';
import { lootTable } from './lootTables';

/** A way to come by an item. With a region, that is the first in which it works. */
type ItemSource =
  | { kind: 'drop' | 'boss' | 'forge' | 'shrine' | 'core'; region: RegionId }
  | { kind: 'any_drop' | 'any_boss' | 'any_shrine' | 'pass' | 'start' | 'beating' }
  | { kind: 'story_shop' | 'story_chest' | 'gathering' | 'land_boss' | 'hand' }
  | { kind: 'craft' | 'job'; building: BuildingId };

const GIVEN: Partial<Record<ItemId, ItemSource>> = {
  old_gourd: { kind: 'start' },
  thick_hide: { kind: 'beating' },
  essence: { kind: 'land_boss' },
};

function dropSource(id: ItemId, kind: 'drop' | 'boss'): ItemSource | undefined {
  const regions = REGION_IDS.filter((region) => lootTable(region, kind === 'boss').all.some(({ item }) => item === id));
  if (regions.length === REGION_IDS.length) return { kind: `any_${kind}` };
  if (regions.length > 0) return { kind, region: regions[0] };
}

function storySources(id: ItemId): (ItemSource | undefined)[] {
  const isInChest = SPOT_IDS.map((spot) => SPOTS[spot]).some((spot) => 'holds' in spot && spot.holds.items?.[id]);
  return [id in PRICES ? { kind: 'story_shop' } : undefined, isInChest ? { kind: 'story_chest' } : undefined];
}

function wildsSources(id: ItemId): (ItemSource | undefined)[] {
  const craft = CRAFT_IDS.find((made) => made === id);
  const job = JOB_IDS.find((made) => made === id);
  const building = craft && CRAFTS[craft].at;
  return [
    id in NODES ? { kind: 'gathering' } : undefined,
    OVERLORD_IDS.some((boss) => OVERLORDS[boss].trophy === id) ? { kind: 'land_boss' } : undefined,
    craft && (building ? { kind: 'craft', building } : { kind: 'hand' }),
    job && { kind: 'job', building: JOBS[job].at },
  ];
}

export function itemSources(id: ItemId): ItemSource[] {
  const coreRegion = REGION_IDS.find((region) => id === `core_${region}`);
  const recipe = RECIPE_IDS.find((made) => made === id);
  const shrineRegion = REGION_IDS.find((region) => id in SHRINE_STOCK[region]);
  const sources: (ItemSource | undefined)[] = [
    GIVEN[id],
    ITEMS[id].type === 'key' ? { kind: 'pass' } : undefined,
    coreRegion && { kind: 'core', region: coreRegion },
    dropSource(id, 'drop') ?? dropSource(id, 'boss'),
    recipe && { kind: 'forge', region: RECIPES[recipe].region },
    id in STAPLE_SECONDS ? { kind: 'any_shrine' } : shrineRegion && { kind: 'shrine', region: shrineRegion },
    ...storySources(id),
    ...wildsSources(id),
  ];
  return sources.filter((source): source is ItemSource => source !== undefined);
}
