export { CHORE_IDS, CHORES, isRoundDue } from './chores';
export type { ChoreId } from './chores';
export { doChores, roundRefusal } from './round';
export type { RoundReport } from './round';
export { roundSystem } from './system';
