export { CHORE_IDS, CHORES, isRoundDue, type ChoreId } from './chores';
export type { RoundReport } from './round';
export { roundSystem } from './system';
