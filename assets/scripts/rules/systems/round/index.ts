export { CHORE_IDS, isRoundDue } from './chores';
export type { RoundReport } from './round';
export { roundSystem } from './system';
