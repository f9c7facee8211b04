import type { Game } from './game';
import type { Refusal } from './refusal';

/** One function for each of a feature's commands. It checks, then changes, then reports. */
export type Handlers<Command extends { type: string }> = {
  [Type in Command['type']]: (game: Game, command: Extract<Command, { type: Type }>) => Refusal | undefined;
};
