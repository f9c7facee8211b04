export { attempt, attemptIn } from './code';
export type { Attempt, CodeFault, Reading } from './code';
export { castingOf, plainEntry, withPiece } from './entry';
export type { TrialEntry } from './entry';
export { trialOn } from './examiner';
export { lentPerk, marksFor, playEntry, scoreOf, trialRehearsal } from './fight';
export type { DayTrial } from './fight';
export { bestOn, marksPaid } from './results';
export { dayTrialSystem } from './system';
