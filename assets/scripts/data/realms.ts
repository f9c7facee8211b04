import type { BossRuleId } from './bossRules';
import { EAST_REALM_IDS, EAST_REALMS, EAST_STEP, lagOfKnee, type EastRealmId } from './east/realms';
import type { Perk } from './effects';
import type { ItemId } from './items';
import { REGION_IDS } from './regions';
import { SECOND_RULES, TRIBULATION_IDS, TRIBULATIONS, type TribulationId } from './tribulations';

export type RealmId = TribulationId | EastRealmId;

const TIER_IDS = ['early', 'middle', 'late'] as const;
export type TierId = (typeof TIER_IDS)[number];

/** One step of cultivation. Three make a realm, and take a party through about one region. */
export interface Rank {
  realm: RealmId;
  tier: TierId;
  /** The last level at the plain price. */
  knee: number;
  /** The foe that guards this rank has the HP that a boss would have at this stage. */
  foeStage: number;
  foe: TribulationId;
  rules: readonly BossRuleId[] | undefined;
  /** Those that a second party meets, if the rank takes one. */
  secondRules: readonly BossRuleId[] | undefined;
}

const STEPS: readonly (readonly [knee: number, foeStage: number])[] = [
  [30, 1],
  [42, 48],
  [72, 83],
  [93, 100],
  [126, 130],
  [155, 160],
  [191, 190],
  [225, 220],
  [258, 250],
  [291, 280],
  [330, 310],
  [366, 340],
  [403, 370],
  [438, 400],
  [471, 430],
  [507, 460],
  [543, 490],
  [584, 520],
  [619, 550],
  [655, 580],
  [683, 610],
  [719, 640],
  [755, 670],
  [789, 700],
  [821, 730],
  [856, 760],
  [892, 790],
];

const WEST_RANKS = STEPS.map(([knee, foeStage], index): Rank => {
  const realm = TRIBULATION_IDS[Math.floor(index / TIER_IDS.length)];
  const tier = TIER_IDS[index % TIER_IDS.length];
  return {
    realm,
    tier,
    knee,
    foeStage,
    foe: realm,
    rules: TRIBULATIONS[realm].rules,
    secondRules: SECOND_RULES[realm],
  };
});

/** The rank in which the scriptures are won. */
export const SCRIPTURE_RANK = WEST_RANKS.length - 1;

/** They are counted on from that rank, so they follow any change to it. */
const EAST_RANKS = EAST_REALM_IDS.flatMap((realm, index) =>
  TIER_IDS.map((tier, place): Rank => {
    const { foe, rules } = EAST_REALMS[realm];
    const from = WEST_RANKS[SCRIPTURE_RANK];
    const steps = index * TIER_IDS.length + place + 1;
    const knee =
      from.knee + Math.floor((steps * EAST_STEP.kneeHundredths) / 100) - lagOfKnee(steps - 1, TIER_IDS.length);
    const foeStage = from.foeStage + steps * EAST_STEP.stages;
    return { realm, tier, knee, foeStage, foe, rules: [rules[0]], secondRules: [rules[1]] };
  }),
);

export const RANKS: readonly Rank[] = WEST_RANKS.concat(EAST_RANKS);

/** Of a boss's attack. A breakthrough is mostly a race against the clock. */
export const FOE_ATTACK_PERCENT = 25;

/** Of the first foe's HP, for the one that a second party meets. Its heroes are second best. */
export const SECOND_FOE_HP_PERCENT = 70;

export const CORES_FOR_A_FIRST_WIN = 3;

/** Any of these is as good as another. They are spent in this order. */
export const CORES: readonly ItemId[] = [...REGION_IDS.map((region) => `core_${region}` as const), 'blank_core'];

export const AID_IDS = ['cores', 'pills'] as const;
export type AidId = (typeof AID_IDS)[number];

/** Each price paid moves the knee up one level, until the next breakthrough moves it further than all of them. */
export const AIDS: Record<AidId, { items: readonly ItemId[]; prices: readonly number[] }> = {
  cores: { items: CORES, prices: [2, 5, 12, 30, 75] },
  pills: { items: ['realm_pill'], prices: [1, 3, 5] },
};

/** A breakthrough is suggested once the party wins so many of so many trial fights. */
export const READINESS = { trials: 20, leastWins: 8 } as const;

/** Each stick costs `firstCost × (sticks + 1)³`. */
export const INCENSE = { firstCost: 500, perk: { bonuses: { attack: 2, hp: 2 } } as Perk } as const;
