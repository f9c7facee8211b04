import { goods } from './item';

/** Materials, and the seals that open each region. */
export const GOODS = goods({
  core_tang_frontier: { type: 'material', rarity: 'epic', value: 0 },
  core_flowing_sands: { type: 'material', rarity: 'epic', value: 0 },
  core_lotus_caves: { type: 'material', rarity: 'epic', value: 0 },
  core_heaven_river: { type: 'material', rarity: 'epic', value: 0 },
  core_flaming_mountain: { type: 'material', rarity: 'epic', value: 0 },
  core_thorn_ridge: { type: 'material', rarity: 'epic', value: 0 },
  core_lion_camel: { type: 'material', rarity: 'epic', value: 0 },
  core_bottomless_cave: { type: 'material', rarity: 'epic', value: 0 },
  core_vulture_peak: { type: 'material', rarity: 'epic', value: 0 },

  realm_pill: { type: 'material', rarity: 'legend', value: 0 },
  recruit_token: { type: 'material', rarity: 'epic', value: 0 },
  forge_stone: { type: 'material', rarity: 'rare', value: 100 },
  iron_sand: { type: 'material', rarity: 'common', value: 50 },
  beast_sinew: { type: 'material', rarity: 'common', value: 50 },
  spirit_herb: { type: 'material', rarity: 'common', value: 50 },
  cloud_silk: { type: 'material', rarity: 'rare', value: 2000 },
  star_iron: { type: 'material', rarity: 'epic', value: 10_000 },

  pass_flowing_sands: { type: 'key', rarity: 'legend', value: 0 },
  pass_lotus_caves: { type: 'key', rarity: 'legend', value: 0 },
  pass_heaven_river: { type: 'key', rarity: 'legend', value: 0 },
  pass_flaming_mountain: { type: 'key', rarity: 'legend', value: 0 },
  pass_thorn_ridge: { type: 'key', rarity: 'legend', value: 0 },
  pass_lion_camel: { type: 'key', rarity: 'legend', value: 0 },
  pass_bottomless_cave: { type: 'key', rarity: 'legend', value: 0 },
  pass_vulture_peak: { type: 'key', rarity: 'legend', value: 0 },
});
