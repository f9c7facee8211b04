// The whole game with no engine, for programs that play it: the command line, the bots, and yours.
export { dispatch } from './commands';
export type { Command } from './commands';
export type { GameEvent } from './events';
export { copyGame, createGame, newGame } from './game';
export type { Game } from './game';
export type { Refusal } from './refusal';
export { decodeSave, encodeSave, exportSave } from './save/format';
export type { Save, SaveFault } from './save/format';
export { stateHash } from './save/hash';
export type { GameState } from './state';
export { advance } from './time/advance';
export { catchUp } from './time/catchUp';
