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
  [120, 12, 1],
  [157, 24, 2],
  [194, 27, 2],
  [231, 33, 3],
  [268, 39, 3],
  [305, 45, 4],
  [342, 51, 4],
  [379, 57, 5],
  [416, 60, 5],
  [453, 63, 6],
  [490, 66, 6],
  [527, 69, 7],
  [564, 72, 7],
  [601, 72, 8],
  [638, 75, 8],
  [675, 75, 9],
  [712, 78, 9],
  [749, 78, 10],
  [786, 81, 10],
  [823, 81, 11],
  [860, 81, 11],
  [897, 84, 12],
  [934, 84, 12],
  [971, 84, 13],
  [1020, 84, 14],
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
