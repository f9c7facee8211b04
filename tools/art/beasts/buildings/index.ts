import type { BuildingId } from '../../../../assets/scripts/data/base/buildings';
import type { Building } from './building';
import { caravanPost } from './caravan-post';
import { drillYard } from './drill-yard';
import { drumTower } from './drum-tower';
import { field } from './field';
import { hut } from './hut';
import { kitchen } from './kitchen';
import { lumberYard } from './lumber-yard';
import { mine } from './mine';
import { pagoda } from './pagoda';
import { pillFurnace } from './pill-furnace';
import { rainAltar } from './rain-altar';
import { shelter } from './shelter';
import { smelter } from './smelter';
import { storage } from './storage';
import { tower } from './tower';
import { trough } from './trough';
import { wall } from './wall';
import { winery } from './winery';
import { workbench } from './workbench';

export const BUILDING_VIEWS: Record<BuildingId, Building> = {
  caravan_post: caravanPost,
  drill_yard: drillYard,
  drum_tower: drumTower,
  field,
  hut,
  kitchen,
  lumber_yard: lumberYard,
  mine,
  pagoda,
  pill_furnace: pillFurnace,
  rain_altar: rainAltar,
  shelter,
  smelter,
  storage,
  tower,
  trough,
  wall,
  winery,
  workbench,
};
