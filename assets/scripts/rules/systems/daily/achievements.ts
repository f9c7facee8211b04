import { ACHIEVEMENT_IDS, ACHIEVEMENTS, tiersOf, type AchievementId } from '../../../data/daily/achievements';
import { FAMILY_IDS, type FamilyId } from '../../../data/daily/families';
import type { Game, GameState, Refusal } from '../../core';
import { familyProgress } from './measures';
import { payPrizes } from './prizes';

const TIERS = FAMILY_IDS.map((family) => tiersOf(family));

export function isClaimed({ daily }: GameState, id: AchievementId): boolean {
  return daily.achievements.includes(id);
}

function unclaimedTiers(state: GameState, family: FamilyId): AchievementId[] {
  return tiersOf(family).filter((id) => !isClaimed(state, id));
}

export function claimableAchievements(state: GameState): AchievementId[] {
  const claimable: AchievementId[] = [];
  FAMILY_IDS.forEach((family, place) => {
    const reached = familyProgress(state, family);
    claimable.push(...TIERS[place].filter((id) => reached >= ACHIEVEMENTS[id].goal && !isClaimed(state, id)));
  });
  return claimable;
}

export function hasAchievementPrize(state: GameState): boolean {
  return claimableAchievements(state).length > 0;
}

/** Claimed or not, in the table's order. */
export function wonAchievements(state: GameState): AchievementId[] {
  const claimable = claimableAchievements(state);
  return ACHIEVEMENT_IDS.filter((id) => claimable.includes(id) || isClaimed(state, id));
}

/** The next tier of each family: those that can be claimed, then the nearest. A secret one shows once it is won. */
export function nextAchievements(state: GameState): AchievementId[] {
  return FAMILY_IDS.flatMap((family) => unclaimedTiers(state, family).slice(0, 1))
    .map((id) => ({ id, share: Math.min(familyProgress(state, ACHIEVEMENTS[id].family) / ACHIEVEMENTS[id].goal, 1) }))
    .filter(({ id, share }) => share === 1 || !ACHIEVEMENTS[id].secret)
    .sort((a, b) => b.share - a.share)
    .map(({ id }) => id);
}

function pay(game: Game, ids: readonly AchievementId[]): void {
  game.state.daily.achievements.push(...ids);
  payPrizes(
    game,
    ids.map((id) => ACHIEVEMENTS[id].prize),
  );
}

export function claimAchievement(game: Game, id: AchievementId): Refusal | undefined {
  if (!claimableAchievements(game.state).includes(id)) return { reason: 'not_earned' };
  pay(game, [id]);
}

export function claimAchievements(game: Game): Refusal | undefined {
  const ids = claimableAchievements(game.state);
  if (ids.length === 0) return { reason: 'nothing_earned' };
  pay(game, ids);
}
