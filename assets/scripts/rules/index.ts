// The whole game with no engine, for programs that play it: the command line, the bots, and yours.
export type { Command, Game, GameEvent, GameState, Refusal } from './core';
export {
  advance,
  catchUp,
  checkTrialCode,
  copyGame,
  createGame,
  decodeSave,
  dispatch,
  encodeSave,
  exportSave,
  newGame,
  rehearse,
  stateHash,
} from './engine';
export type { RehearsalReport, RehearsalRequest, Save, SaveFault, TrialCodeFault } from './engine';
export { plainEntry, trialOn } from './systems/dayTrial';
export type { Attempt, DayTrial, TrialEntry } from './systems/dayTrial';
