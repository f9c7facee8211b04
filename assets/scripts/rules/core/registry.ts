// What the game consists of, as types. Each system adds its own with `declare module '…/core/registry'`,
// so these name everything and import no system.
import type { Absence, Sitting } from './presence';
import type { Road } from './road';
import type { Totals } from './totals';

/** All that a save holds: plain JSON. A field that ends in `At` is a time on the game's own clock, `now`. */
export interface GameState {
  now: number;
  random: Streams;
  totals: Totals;
  road: Road;
  presence: Sitting | Absence;
}

/** One random stream for each use, so that one kind of draw cannot shift another. */
export interface Streams {
  combat: number;
}

/** By system: all that a player can do. */
export interface Commands {
  core: never;
}

/** By system: why a command may be refused. The screen words each by the text `refusal.REASON`. */
export interface Reasons {
  core: 'away';
}

/** By system: what the rules report. */
export interface Events {
  core: never;
}
