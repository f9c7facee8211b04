import { REGION_CONTENT, REGION_IDS, type RegionId } from './regions';
import type { Enemy } from './regions/region';

export type EnemyId = { [Id in RegionId]: keyof (typeof REGION_CONTENT)[Id]['enemies'] }[RegionId];

export const ENEMIES = Object.assign({}, ...REGION_IDS.map((id) => REGION_CONTENT[id].enemies)) as Record<
  EnemyId,
  Enemy
>;

export const ENEMY_IDS = Object.keys(ENEMIES) as EnemyId[];
