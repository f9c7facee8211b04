import type { ItemId } from '../items';
import type { RegionId } from '../regions';
import { SECOND_MS } from '../tuning';

export const DROPS = {
  /** Fought wins are searched no more often than this, so that farming an easy stage floods nobody's bag. */
  searchEveryMs: 30 * SECOND_MS,
  findPercent: 33,
  bossFindPercent: 40,
  /** A piece of gear comes at the latest on this win after the last piece. */
  winsToGear: 200,
} as const;

/** How often each comes up in a find, against the others. A region's table adds up to about 1,000. */
type Weights = Readonly<Partial<Record<ItemId, number>>>;

export const SET_PIECE_WEIGHT = 16;
export const TROPHY_WEIGHT = 10;

export const FOUND_EVERYWHERE: Weights = {
  forge_stone: 280,
  iron_sand: 170,
  beast_sinew: 140,
  spirit_herb: 140,
  tiger_pill: 10,
  iron_bun: 10,
  sutra_leaf: 6,
  red_packet: 6,
  lucky_incense: 3,
};

export const FOUND_ON_BOSSES: Weights = { treasure_bowl: 1 };

/** What a region drops beside its set and the above. */
interface RegionDrops {
  local: Weights;
  /** From its bosses alone. */
  trophies: readonly ItemId[];
}

export const REGION_DROPS: Record<RegionId, RegionDrops> = {
  tang_frontier: {
    local: { copper_string: 70, carrying_pole: 20, straw_hat: 20, patched_robe: 20, hemp_wraps: 20, wooden_clogs: 20 },
    trophies: ['brocade_cassock', 'black_tassel'],
  },
  flowing_sands: { local: { crystal_shard: 80, iron_sand: 70 }, trophies: ['fruit_mallet', 'bone_mask'] },
  lotus_caves: { local: { silver_horn: 80, cloud_silk: 70 }, trophies: ['jade_vase_cuff', 'tiger_power_hat'] },
  heaven_river: { local: { red_coral: 80, cloud_silk: 70 }, trophies: ['turtle_shell', 'diamond_snare'] },
  flaming_mountain: {
    local: { fox_hairpin: 80, cloud_silk: 20, star_iron: 50 },
    trophies: ['scorpion_spurs', 'plantain_fan'],
  },
  thorn_ridge: {
    local: { poets_amber: 80, cloud_silk: 60, star_iron: 20 },
    trophies: ['golden_cymbal', 'purple_bells'],
  },
  lion_camel: {
    local: { ivory_toothpick: 80, cloud_silk: 30, star_iron: 50 },
    trophies: ['yin_yang_plate', 'deer_staff'],
  },
  bottomless_cave: {
    local: { temple_candle: 80, cloud_silk: 50, star_iron: 40 },
    trophies: ['cold_razor', 'leopard_steps'],
  },
  vulture_peak: {
    local: { gold_alms_bowl: 80, cloud_silk: 50, star_iron: 60 },
    trophies: ['moon_pestle', 'tight_fillet'],
  },
};
