import type { ItemId } from '../items';
import type { RegionId } from '../regions';

export type PriceList = Readonly<Partial<Record<ItemId, number>>>;

export const SHRINE = {
  /** A usual income a second is close to the square of the best stage over this. */
  incomeDivisor: 8,
  /** The next region's pass, in seconds of that income. */
  passSeconds: 7200,
  mostAtOnce: 9999,
} as const;

/** Sold at every shrine. Priced in seconds of a usual income, so that they never become small change. */
export const STAPLE_SECONDS: PriceList = { realm_pill: 1200, recruit_token: 4320, forge_stone: 60 };

/** Each shrine's own stock, priced in gold. */
export const SHRINE_STOCK: Record<RegionId, PriceList> = {
  tang_frontier: { coconut_toddy: 60_000, old_ginger: 15_000, snake_gall: 90_000, iron_bun: 8000, rice_wine: 1000 },
  flowing_sands: { grape_wine: 900_000, crescent_spade: 1_200_000, iron_sand: 80_000, beast_sinew: 80_000 },
  lotus_caves: { purple_lingzhi: 3_000_000, seven_star_sword: 4_000_000, spirit_herb: 120_000, tiger_pill: 200_000 },
  heaven_river: { snow_brew: 7_000_000, river_pearl: 9_000_000, wave_trident: 10_000_000, cloud_silk: 900_000 },
  flaming_mountain: { samadhi_spirit: 16_000_000, fire_date: 20_000_000, fire_tip_spear: 18_000_000 },
  thorn_ridge: { pine_dew: 30_000_000, bramble_whip: 28_000_000, star_iron: 3_000_000 },
  lion_camel: { jade_nectar: 70_000_000, roc_halberd: 50_000_000, elephant_plate: 45_000_000 },
  bottomless_cave: { bodhi_seed: 80_000_000, coin_sword: 70_000_000, miser_fur: 60_000_000 },
  vulture_peak: { willow_dew: 150_000_000, sea_pillar: 120_000_000, sutra_leaf: 15_000_000 },
};
