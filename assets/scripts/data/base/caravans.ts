import type { Stack } from '../items';
import { HOUR_MS } from '../tuning';
import { stacks, type Counts } from './stacks';

interface Order {
  goods: readonly Stack[];
  pay: readonly Stack[];
}

const order = (goods: Counts, pay: Counts): Order => ({ goods: stacks(goods), pay: stacks(pay) });

/** Caravans bring these in turn. What they pay is what the post adds to the road. */
export const ORDERS = {
  gao_roof: order({ wood: 1500, stone: 800 }, { recruit_token: 2 }),
  ferry_ropes: order({ beast_sinew: 400, wood: 600 }, { treasure_bowl: 1 }),
  temple_kitchen: order({ millet: 1200, spirit_herb: 600 }, { pepper_hotpot: 6 }),
  wuji_well: order({ stone: 1500, iron: 600 }, { recruit_token: 2 }),
  dragon_windows: order({ crystal: 300, iron: 400 }, { treasure_bowl: 1 }),
  royal_physician: order({ spirit_herb: 1200 }, { fire_pepper: 12, snow_lotus: 8 }),
  queens_wedding: order({ cloud_silk: 120, new_wine: 250 }, { recruit_token: 3 }),
  yuhua_smiths: order({ iron: 900, forge_stone: 600 }, { crystal_orb: 12 }),
  kou_banquet: order({ arhat_feast: 60, new_wine: 200 }, { treasure_bowl: 1 }),
  earth_gods: order({ golden_sheaf: 2, millet: 600 }, { recruit_token: 3 }),
};

export type OrderId = keyof typeof ORDERS;
export const ORDER_IDS = Object.keys(ORDERS) as OrderId[];

export const CARAVAN = {
  /** Each brings so many, and has room for one of them, or with Ice Roads for all. */
  orders: 3,
  /** From its first load to the next caravan, by the post's level. */
  awayMs: [23 * HOUR_MS, 19 * HOUR_MS, 15 * HOUR_MS],
} as const;
