import type { EnemyId } from './enemies';

export type RegionId = 'tang_frontier';

export type LevelId =
  | 'double_fork_ridge'
  | 'hermits_pit'
  | 'two_realms_mountain'
  | 'eagle_grief_gorge'
  | 'guanyin_monastery'
  | 'white_mist_grove'
  | 'elixir_terrace'
  | 'black_wind_cave'
  | 'yellow_wind_ridge';

/** What each stage past the plain ones multiplies the one before by. */
export interface Growth {
  hpPercent: number;
  attackPercent: number;
  goldPercent: number;
}

export const REGIONS: Record<RegionId, { growth: Growth }> = {
  tang_frontier: { growth: { hpPercent: 127, attackPercent: 120, goldPercent: 100 } },
};

/** A chapter: one of the ordeals. */
export interface Level {
  id: LevelId;
  region: RegionId;
  /** The ordinary stages take these in turn. */
  enemies: readonly EnemyId[];
  /** The size of the pack, by the stage's place in the chapter. Other stages have one enemy. */
  packs: Readonly<Partial<Record<number, 2 | 3>>>;
  boss: EnemyId;
}

/** In the order of the road. */
export const LEVELS: readonly Level[] = [
  {
    id: 'double_fork_ridge',
    region: 'tang_frontier',
    enemies: ['hill_wolf', 'toad_imp', 'mushroom_sprite'],
    packs: { 4: 2, 7: 3, 9: 2 },
    boss: 'general_yin',
  },
  {
    id: 'hermits_pit',
    region: 'tang_frontier',
    enemies: ['crow_scout', 'mushroom_sprite', 'hill_wolf'],
    packs: { 2: 2, 5: 3, 7: 2 },
    boss: 'hermit_ox',
  },
  {
    id: 'two_realms_mountain',
    region: 'tang_frontier',
    enemies: ['road_bandit', 'sand_rat'],
    packs: { 3: 2, 6: 2, 7: 3, 9: 3 },
    boss: 'bandit_chief',
  },
  {
    id: 'eagle_grief_gorge',
    region: 'tang_frontier',
    enemies: ['shrimp_soldier', 'toad_imp'],
    packs: { 3: 2, 6: 3, 9: 3 },
    boss: 'old_flood_dragon',
  },
  {
    id: 'guanyin_monastery',
    region: 'tang_frontier',
    enemies: ['lantern_ghost', 'road_bandit', 'crow_scout'],
    packs: { 4: 3, 5: 2, 7: 2 },
    boss: 'abbot_goldpool',
  },
  {
    id: 'white_mist_grove',
    region: 'tang_frontier',
    enemies: ['bamboo_viper', 'mushroom_sprite'],
    packs: { 2: 3, 5: 2, 8: 3 },
    boss: 'white_scholar',
  },
  {
    id: 'elixir_terrace',
    region: 'tang_frontier',
    enemies: ['toad_imp', 'hill_wolf', 'lantern_ghost'],
    packs: { 2: 2, 6: 3, 8: 3 },
    boss: 'master_lingxu',
  },
  {
    id: 'black_wind_cave',
    region: 'tang_frontier',
    enemies: ['crow_scout', 'bamboo_viper', 'shrimp_soldier'],
    packs: { 1: 2, 4: 3, 8: 2 },
    boss: 'black_bear',
  },
  {
    id: 'yellow_wind_ridge',
    region: 'tang_frontier',
    enemies: ['sand_rat', 'hill_wolf', 'crow_scout'],
    packs: { 1: 2, 4: 3, 7: 3, 8: 2 },
    boss: 'yellow_wind_king',
  },
];
