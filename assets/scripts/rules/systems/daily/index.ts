export { claimableAchievements, isClaimed, nextAchievements, wonAchievements } from './achievements';
export { bestBoss, coreNeed, coreShortfall, isCore, suggestedSweep } from './cores';
export { familyProgress, STAGES_PER_REGION } from './measures';
export { payPrizes } from './prizes';
export { signInBonusPercent, signInPlace } from './signIn';
export type { Haul } from './sweep';
export { dailySystem } from './system';
export { countUnclaimedTasks, taskProgress } from './tasks';
export { areTicketsFull, nextTicketMs, ticketsHeld } from './tickets';
