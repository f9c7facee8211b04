import type { FoeId } from './foes';

export const DUNGEON_IDS = [
  'cloud_ladder',
  'bone_cave',
  'river_palace',
  'rain_tower',
  'bell_cave',
  'mirror_cave',
] as const;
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
  ...within('rain_tower', {
    cart_gang: ['cart_overseer', 'cart_overseer'],
    tower_stores: ['mule_armourer', 'gourd_imp'],
    cistern_life: ['well_ghost', 'well_ghost', 'gourd_imp'],
    night_office: ['cart_overseer', 'gourd_imp', 'well_ghost'],
    altar_watch: ['mule_armourer', 'cart_overseer', 'well_ghost'],
    tower_gate: ['cart_overseer', 'mule_armourer', 'cart_overseer'],
    goat_immortal: ['goat_immortal', 'cold_dragon'],
    deer_immortal: ['deer_immortal', 'gourd_imp', 'cart_overseer'],
    tiger_immortal: ['tiger_immortal', 'deer_immortal', 'goat_immortal'],
  }),
  ...within('bell_cave', {
    sand_sweepers: ['dune_scorpion', 'dune_scorpion'],
    bell_ringers: ['smoke_bell', 'cinder_imp', 'dune_scorpion'],
    ember_watch: ['cinder_imp', 'cinder_imp', 'dune_scorpion'],
    smoke_room: ['smoke_bell', 'cinder_imp'],
    bell_guard: ['smoke_bell', 'smoke_bell', 'smoke_bell'],
    come_and_go: ['come_and_go', 'dune_scorpion', 'cinder_imp'],
    red_python: ['red_scaled_python', 'smoke_bell'],
    sai_taisui: ['sai_taisui'],
  }),
  ...within('mirror_cave', {
    stage_hands: ['stage_hand', 'stage_hand'],
    understudies: ['understudy', 'understudy', 'understudy'],
    prop_room: ['painted_rock', 'stage_hand'],
    dress_rehearsal: ['painted_rock', 'understudy', 'stage_hand'],
    false_sha: ['false_sha', 'understudy', 'painted_rock'],
    false_bajie: ['false_bajie', 'stage_hand', 'understudy'],
    six_eared_macaque: ['six_eared_macaque'],
  }),
};

export type EncounterId = keyof typeof ENCOUNTERS;
export const ENCOUNTER_IDS = Object.keys(ENCOUNTERS) as EncounterId[];

/** The level at which a party that has not gone out of its way meets each boss. */
export const BOSS_LEVELS = {
  black_bear: 5,
  lady_white_bone: 10,
  goldfish_king: 14,
  tiger_immortal: 20,
  sai_taisui: 24,
  six_eared_macaque: 28,
} as const;
