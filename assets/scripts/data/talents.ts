import { give, hit } from './actions';
import type { Action, Effect, Perk } from './effects';

export const BRANCH_IDS = ['staff', 'body', 'spirit'] as const;
export type BranchId = (typeof BRANCH_IDS)[number];

/** A branch is a root, two paths of three, and a crown where they meet. `cost` is in points, for each rank. */
export const TIERS = [
  { ranks: 5, cost: 1 },
  { ranks: 5, cost: 1 },
  { ranks: 3, cost: 2 },
  { ranks: 3, cost: 2 },
  { ranks: 1, cost: 6 },
] as const;

/** The rank at which a talent opens those that need it. */
export const OPENING_RANK = 2;

interface Talent<Id> {
  branch: BranchId;
  tier: 0 | 1 | 2 | 3 | 4;
  needs: readonly Id[];
  perk: (rank: number) => Perk;
}

/** Keeps the ids as literal types, and checks `needs` against them. */
function talents<Id extends string>(table: Record<Id, Talent<NoInfer<Id>>>): Record<Id, Talent<Id>> {
  return table;
}

function passive(effect: Effect): Perk {
  return { effects: [effect] };
}

const STRIP: Action = { kind: 'dispel', target: 'foe' };

export const TALENTS = talents({
  dead_weight: { branch: 'staff', tier: 0, needs: [], perk: (rank) => ({ bonuses: { attack: 8 * rank } }) },
  wind_up: { branch: 'staff', tier: 1, needs: ['dead_weight'], perk: (rank) => ({ bonuses: { focus: 15 * rank } }) },
  hill_splitter: {
    branch: 'staff',
    tier: 2,
    needs: ['wind_up'],
    perk: (rank) => ({ bonuses: { heavyBlow: 30 * rank } }),
  },
  aftershock: {
    branch: 'staff',
    tier: 3,
    needs: ['hill_splitter'],
    perk: (rank) => passive({ on: 'heavy_blow', do: [hit('foes', 70 * rank)] }),
  },
  sore_spot: { branch: 'staff', tier: 1, needs: ['dead_weight'], perk: (rank) => ({ bonuses: { crit: 4 * rank } }) },
  warming_up: {
    branch: 'staff',
    tier: 2,
    needs: ['sore_spot'],
    perk: (rank) => passive({ on: 'crit', do: [{ kind: 'focus', points: 10 * rank }] }),
  },
  other_end: {
    branch: 'staff',
    tier: 3,
    needs: ['warming_up'],
    perk: (rank) => passive({ on: 'strike', chancePercent: 12 * rank, do: [hit('foe', 100)] }),
  },
  sea_calmer: {
    branch: 'staff',
    tier: 4,
    needs: ['aftershock', 'other_end'],
    perk: () => passive({ on: 'heavy_blow', do: [give('foes', 'stun', 100, 800), give('foes', 'exposed', 30, 3000)] }),
  },

  stone_born: { branch: 'body', tier: 0, needs: [], perk: (rank) => ({ bonuses: { hp: 12 * rank } }) },
  bronze_head: { branch: 'body', tier: 1, needs: ['stone_born'], perk: (rank) => ({ bonuses: { defence: 8 * rank } }) },
  hard_to_chew: {
    branch: 'body',
    tier: 2,
    needs: ['bronze_head'],
    perk: (rank) => passive({ on: 'hit_taken', do: [hit('foe', 100 * rank)] }),
  },
  oven_proof: {
    branch: 'body',
    tier: 3,
    needs: ['hard_to_chew'],
    perk: (rank) =>
      passive({
        on: 'hit_taken',
        when: { if: 'self_below', hpPercent: 60 },
        do: [give('self', 'guard', 18 * rank, 4000)],
      }),
  },
  peach_fed: { branch: 'body', tier: 1, needs: ['stone_born'], perk: (rank) => ({ bonuses: { sipHeal: 5 * rank } }) },
  last_drop: { branch: 'body', tier: 2, needs: ['peach_fed'], perk: (rank) => ({ bonuses: { sips: rank } }) },
  my_round: {
    branch: 'body',
    tier: 3,
    needs: ['last_drop'],
    perk: (rank) =>
      passive({ on: 'sip', do: [{ kind: 'cleanse', target: 'allies' }, give('allies', 'might', 18 * rank, 6000)] }),
  },
  tall_as_heaven: {
    branch: 'body',
    tier: 4,
    needs: ['oven_proof', 'my_round'],
    perk: () =>
      passive({
        on: 'fight_start',
        do: [give('self', 'taunt', 100, 12_000), { kind: 'shield', target: 'self', hpPercent: 80 }],
      }),
  },

  night_school: { branch: 'spirit', tier: 0, needs: [], perk: (rank) => ({ bonuses: { skill: 20 * rank } }) },
  short_version: {
    branch: 'spirit',
    tier: 1,
    needs: ['night_school'],
    perk: (rank) => ({ bonuses: { cooldown: 8 * rank } }),
  },
  see_through: {
    branch: 'spirit',
    tier: 2,
    needs: ['short_version'],
    perk: (rank) => ({
      skill: [...(rank === TIERS[2].ranks ? [STRIP] : []), hit('foe', 300), give('foe', 'weak', 15 * rank, 2500)],
    }),
  },
  fiery_eyes: {
    branch: 'spirit',
    tier: 3,
    needs: ['see_through'],
    perk: (rank) => ({ bonuses: { bossDamage: 20 * rank } }),
  },
  somersault: {
    branch: 'spirit',
    tier: 1,
    needs: ['night_school'],
    perk: (rank) => ({ bonuses: { speed: 5 * rank } }),
  },
  light_fingers: {
    branch: 'spirit',
    tier: 2,
    needs: ['somersault'],
    perk: (rank) => ({ bonuses: { bounty: 15 * rank, drop: 5 * rank } }),
  },
  hold_still: {
    branch: 'spirit',
    tier: 3,
    needs: ['light_fingers'],
    perk: (rank) => passive({ on: 'cast', do: [give('foe', 'stun', 100, 600 * rank)] }),
  },
  spare_monkeys: {
    branch: 'spirit',
    tier: 4,
    needs: ['fiery_eyes', 'hold_still'],
    perk: () => passive({ on: 'cast', do: [hit('foes', 250), give('allies', 'haste', 25, 4000)] }),
  },
});

export type TalentId = keyof typeof TALENTS;
export const TALENT_IDS = Object.keys(TALENTS) as TalentId[];

/** What "Learn for me" learns, in this order: each up to the opening rank, and then each in full. */
export const RECOMMENDED: readonly TalentId[] = [
  'dead_weight',
  'stone_born',
  'wind_up',
  'sore_spot',
  'night_school',
  'somersault',
  'short_version',
  'see_through',
  'hill_splitter',
  'bronze_head',
  'fiery_eyes',
  'warming_up',
  'other_end',
  'aftershock',
  'sea_calmer',
  'peach_fed',
];
