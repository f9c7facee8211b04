import type * as v from 'valibot';
import type { Game, Hooks } from './game';
import type { Refusal } from './messages';
import type { GameState, Streams } from './registry';

/** One function for each of a system's commands. It checks, then changes, then reports. */
export type Handlers<Command extends { type: string }> = {
  [Type in Command['type']]: (game: Game, command: Extract<Command, { type: Type }>) => Refusal | undefined;
};

/** One field of the state. */
export interface Part<Value> {
  schema: v.GenericSchema<unknown, Value>;
  /** As in a new game, and in a save that was written before the part existed. */
  fresh(): Value;
  /** Whether it agrees with the rest of a state. */
  fits?(state: GameState): boolean;
}

/** All that the engine knows of a system: the fields of the state that are its own, its commands, and its hooks. */
export interface System<Key extends keyof GameState, Command extends { type: string }> extends Partial<Hooks> {
  parts: { [Field in Key]: Part<GameState[Field]> };
  handlers: Handlers<Command>;
  /** Where each of its random streams starts on the generator's one cycle, from 0 up to 1. Keep them far apart. */
  streams?: Partial<Streams>;
  /**
   * The party's stats are derived afresh after each command. A system whose commands come many times a second sets this,
   * and calls `refit` itself when one changes the party.
   */
  refitsItself?: true;
}
