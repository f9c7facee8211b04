import { OPENING_RANK, RECOMMENDED, TALENT_IDS, TALENTS, TIERS, type TalentId } from '../../../data/talents';
import type { Game, GameState, Refusal } from '../../core';

export function rankOf({ leader }: GameState, talent: TalentId): number {
  return leader.talents[talent] ?? 0;
}

export function tierOf(talent: TalentId): (typeof TIERS)[number] {
  return TIERS[TALENTS[talent].tier];
}

export function pointsSpent(state: GameState, talents: readonly TalentId[] = TALENT_IDS): number {
  return talents.reduce((sum, id) => sum + rankOf(state, id) * tierOf(id).cost, 0);
}

export function pointsInHand(state: GameState): number {
  return state.leader.level - 1 - pointsSpent(state);
}

/** The talents that have yet to reach the opening rank before this one can be learned. */
export function lackingTalents(state: GameState, talent: TalentId): TalentId[] {
  return TALENTS[talent].needs.filter((id) => rankOf(state, id) < OPENING_RANK);
}

export function talentRefusal(state: GameState, talent: TalentId): Refusal | undefined {
  if (!TALENT_IDS.includes(talent)) return { reason: 'no_such_talent' };
  if (rankOf(state, talent) >= tierOf(talent).ranks) return { reason: 'talent_complete' };
  if (lackingTalents(state, talent).length > 0) return { reason: 'talent_locked' };
  if (pointsInHand(state) < tierOf(talent).cost) return { reason: 'not_enough_points' };
}

export function learnTalent({ state }: Game, talent: TalentId): Refusal | undefined {
  const refusal = talentRefusal(state, talent);
  if (refusal) return refusal;

  state.leader.talents[talent] = rankOf(state, talent) + 1;
  // The most ranks ever held at once, or refunding and learning again would count for ever.
  const ranks = TALENT_IDS.reduce((sum, id) => sum + rankOf(state, id), 0);
  state.totals.talentsLearned = Math.max(state.totals.talentsLearned, ranks);
}

/** The next one in the recommended order, if it can be paid for: points are saved up rather than spent out of turn. */
function recommendedTalent(state: GameState): TalentId | undefined {
  const below = (rank: number): TalentId | undefined =>
    RECOMMENDED.find((id) => rankOf(state, id) < Math.min(rank, tierOf(id).ranks));
  const next = below(OPENING_RANK) ?? below(Infinity);
  return next && !talentRefusal(state, next) ? next : undefined;
}

/** For the red dot. */
export function hasTalentToLearn(state: GameState): boolean {
  return recommendedTalent(state) !== undefined;
}

export function learnRecommended(game: Game): Refusal | undefined {
  let next = recommendedTalent(game.state);
  if (!next) return { reason: 'not_enough_points' };
  for (; next; next = recommendedTalent(game.state)) learnTalent(game, next);
}

export function refundTalents({ state }: Game): Refusal | undefined {
  if (pointsSpent(state) === 0) return { reason: 'nothing_to_refund' };
  state.leader.talents = {};
}
