import { FAMILIES, FAMILY_IDS, type Family, type FamilyId } from './families';
import type { Prize, PrizeKind } from './prizes';

const GRADES = ['bronze', 'silver', 'gold', 'jade'] as const;
export type Grade = (typeof GRADES)[number];

export type AchievementId = { [Id in FamilyId]: keyof (typeof FAMILIES)[Id]['goals'] }[FamilyId];

interface Achievement {
  family: FamilyId;
  /** Its place in the family, from 1. */
  tier: number;
  grade: Grade;
  goal: number;
  prize: Prize;
  secret: boolean;
}

const PRIZE_COUNTS: Record<PrizeKind, Record<Grade, number>> = {
  recruit_token: { bronze: 1, silver: 2, gold: 3, jade: 5 },
  realm_pill: { bronze: 1, silver: 2, gold: 3, jade: 4 },
  forge_stone: { bronze: 3, silver: 8, gold: 20, jade: 40 },
  tickets: { bronze: 2, silver: 4, gold: 8, jade: 12 },
  income_minutes: { bronze: 10, silver: 30, gold: 120, jade: 360 },
};

/** From the easiest. */
export function tiersOf(family: FamilyId): AchievementId[] {
  return Object.keys(FAMILIES[family].goals) as AchievementId[];
}

function tabulate(): Record<AchievementId, Achievement> {
  const table = {} as Record<AchievementId, Achievement>;
  for (const family of FAMILY_IDS) {
    const { pays, goals, secret = false }: Family = FAMILIES[family];
    tiersOf(family).forEach((id, index, tiers) => {
      const grade = secret ? 'jade' : GRADES[Math.floor((index * GRADES.length) / tiers.length)];
      const prize = { kind: pays, count: PRIZE_COUNTS[pays][grade] };
      table[id] = { family, tier: index + 1, grade, goal: goals[id], prize, secret };
    });
  }
  return table;
}

export const ACHIEVEMENTS = tabulate();
export const ACHIEVEMENT_IDS = Object.keys(ACHIEVEMENTS) as AchievementId[];
