export { claimableAchievements, isClaimed, nextAchievements, wonAchievements } from './achievements';
export { familyProgress, STAGES_PER_REGION } from './measures';
export { payPrizes } from './prizes';
export { signInBonusPercent, signInPlace } from './signIn';
export { bestBoss, perTicket } from './sweep';
export type { Haul } from './sweep';
export { dailySystem } from './system';
export { countUnclaimedTasks, taskProgress } from './tasks';
export { areTicketsFull, nextTicketMs, ticketsHeld } from './tickets';
