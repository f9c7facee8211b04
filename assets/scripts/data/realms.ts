import type { Perk } from './effects';
import type { Stack } from './items';
import { REGION_IDS } from './regions';

export const REALM_IDS = [
  'breath',
  'foundation',
  'golden_core',
  'nascent_soul',
  'spirit',
  'void',
  'union',
  'tribulation',
  'immortal',
] as const;
export type RealmId = (typeof REALM_IDS)[number];

export const TIER_IDS = ['early', 'middle', 'late'] as const;
export type TierId = (typeof TIER_IDS)[number];

/** One step of cultivation. Three make a realm, and take a party through about one region. */
export interface Rank {
  realm: RealmId;
  tier: TierId;
  levelCap: number;
  /** Of breaking through to this rank: the cores of the region that the party is in by then, and pills. */
  cost: readonly Stack[];
}

const STEPS: readonly (readonly [levelCap: number, cores: number, pills: number])[] = [
  [30, 0, 0],
  [70, 6, 0],
  [120, 48, 1],
  [157, 66, 2],
  [194, 66, 2],
  [231, 69, 3],
  [268, 72, 3],
  [305, 72, 4],
  [342, 75, 4],
  [379, 75, 5],
  [416, 78, 5],
  [453, 78, 6],
  [490, 81, 6],
  [527, 84, 7],
  [564, 84, 7],
  [601, 87, 8],
  [638, 87, 8],
  [675, 90, 9],
  [712, 90, 9],
  [749, 93, 10],
  [786, 93, 10],
  [823, 96, 11],
  [860, 96, 11],
  [897, 99, 12],
  [934, 99, 12],
  [971, 102, 13],
  [1020, 102, 14],
];

export const RANKS: readonly Rank[] = STEPS.map(([levelCap, cores, pills], index) => {
  const region = REGION_IDS[Math.floor(Math.max(index - 1, 0) / TIER_IDS.length)];
  const cost: Stack[] = [
    { item: `core_${region}`, count: cores },
    { item: 'realm_pill', count: pills },
  ];
  return {
    realm: REALM_IDS[Math.floor(index / TIER_IDS.length)],
    tier: TIER_IDS[index % TIER_IDS.length],
    levelCap,
    cost: cost.filter(({ count }) => count > 0),
  };
});

export const CORES_FOR_A_FIRST_WIN = 3;

/** Incense is the use for gold that no realm caps. Each stick costs `firstCost × (sticks + 1)³`. */
export const INCENSE = { firstCost: 500, perk: { bonuses: { attack: 2, hp: 2 } } as Perk } as const;
