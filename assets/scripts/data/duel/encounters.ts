import type { FoeId } from './foes';

export const DUNGEON_IDS = ['cloud_ladder', 'bone_cave', 'river_palace'] as const;
export type DungeonId = (typeof DUNGEON_IDS)[number];

interface Encounter {
  /** Which backdrop it is fought before. */
  dungeon: DungeonId;
  /** One to three. A chief or a boss comes first. */
  foes: readonly FoeId[];
}

const within = <Id extends string>(dungeon: DungeonId, groups: Record<Id, FoeId[]>): Record<Id, Encounter> => {
  const placed = {} as Record<Id, Encounter>;
  for (const id of Object.keys(groups) as Id[]) placed[id] = { dungeon, foes: groups[id] };
  return placed;
};

export const ENCOUNTERS = {
  ...within('cloud_ladder', {
    wolf_pair: ['hill_wolf', 'hill_wolf'],
    toad_pond: ['toad_imp', 'crow_scout'],
    viper_nest: ['bamboo_viper', 'bamboo_viper'],
    crow_watch: ['hill_wolf', 'crow_scout', 'crow_scout'],
    damp_corner: ['toad_imp', 'mushroom_sprite', 'bamboo_viper'],
    cave_patrol: ['road_bandit', 'hill_wolf', 'mushroom_sprite'],
    bandit_toll: ['road_bandit', 'road_bandit', 'crow_scout'],
    wolf_master: ['master_lingxu', 'hill_wolf', 'hill_wolf'],
    white_scholar: ['white_scholar', 'bamboo_viper'],
    black_bear: ['black_bear'],
  }),
  ...within('bone_cave', {
    bone_picket: ['bone_soldier', 'bone_soldier'],
    rat_run: ['sand_rat', 'sand_rat', 'sand_rat'],
    lantern_walk: ['paper_maid', 'lantern_ghost'],
    paper_household: ['paper_maid', 'paper_maid', 'sand_rat'],
    root_cellar: ['bone_soldier', 'ginseng_child', 'sand_rat'],
    funeral_party: ['bone_soldier', 'lantern_ghost', 'paper_maid'],
    bone_guard: ['bone_soldier', 'bone_soldier', 'bone_soldier'],
    widows_tea: ['widow_jia', 'paper_maid', 'paper_maid'],
    pagoda_owl: ['pagoda_owl', 'lantern_ghost'],
    lady_white_bone: ['lady_white_bone'],
  }),
  ...within('river_palace', {
    shrimp_drill: ['shrimp_soldier', 'shrimp_soldier'],
    eel_shoal: ['ink_eel', 'ink_eel', 'ink_eel'],
    clam_bed: ['frost_clam', 'frost_clam'],
    crab_gate: ['quicksand_crab', 'shrimp_soldier', 'ink_eel'],
    river_post: ['otter_courier', 'shrimp_soldier', 'shrimp_soldier'],
    palace_watch: ['quicksand_crab', 'frost_clam', 'otter_courier'],
    catfish_steward: ['silt_catfish', 'shrimp_soldier', 'shrimp_soldier'],
    gator_prince: ['alligator_nephew', 'ink_eel'],
    perch_granny: ['perch_granny', 'frost_clam'],
    goldfish_king: ['goldfish_king'],
  }),
};

export type EncounterId = keyof typeof ENCOUNTERS;
export const ENCOUNTER_IDS = Object.keys(ENCOUNTERS) as EncounterId[];

/** The level at which a party that has not gone out of its way meets each boss. */
export const BOSS_LEVELS = { black_bear: 5, lady_white_bone: 10, goldfish_king: 14 } as const;
