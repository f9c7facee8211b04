import { goods } from './item';

/** Only for selling: one for each region, in the order of the road. */
export const VALUABLES = goods({
  copper_string: { type: 'valuable', rarity: 'common', value: 3000 },
  crystal_shard: { type: 'valuable', rarity: 'common', value: 40_000 },
  silver_horn: { type: 'valuable', rarity: 'rare', value: 100_000 },
  red_coral: { type: 'valuable', rarity: 'rare', value: 200_000 },
  fox_hairpin: { type: 'valuable', rarity: 'rare', value: 320_000 },
  poets_amber: { type: 'valuable', rarity: 'epic', value: 500_000 },
  ivory_toothpick: { type: 'valuable', rarity: 'epic', value: 750_000 },
  temple_candle: { type: 'valuable', rarity: 'epic', value: 1_000_000 },
  gold_alms_bowl: { type: 'valuable', rarity: 'legend', value: 1_400_000 },
});
