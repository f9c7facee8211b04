import type { FeatureId } from '../../data/features';
import type { HeroId } from '../../data/heroes';
import type { Dice } from './dice';
import type { GameEvent } from './messages';
import type { Source } from './perks';
import type { GameState } from './registry';
import type { Stage } from './stages';

/** A state, and what is derived from it. Only the state is saved. The party and the road add their fighters. */
export interface Game {
  readonly state: GameState;
  readonly hooks: AllHooks;
  readonly dice: Dice;
  /** Call it as `game.emit?.({…})`: with no listener, the event is never even built. */
  emit?: (event: GameEvent) => void;
}

/** A number that one system reads and others add to. */
export type ModifierId = 'knee' | 'incomePercent' | 'yieldPercent' | 'savedTeams' | 'relicPicks' | 'keptPercent';

export type WinKind = 'first' | 'again' | 'swept' | 'skipped';

/** For what goes on by itself. */
export interface Clock {
  /** When its next event is due, or Infinity. */
  dueAt(game: Game): number;
  /** Plays that event. */
  step(game: Game): void;
}

/** How a rule reaches the systems above it without importing them. Each is called in the order of their list. */
export interface Hooks {
  /** What it adds to one hero's stats. */
  heroSources(state: GameState, heroId: HeroId): Source[];
  /** What it adds to every hero's. A bonus that is the whole party's, such as `bounty`, counts once. */
  partySources(state: GameState): Source[];
  modifiers: Partial<Record<ModifierId, (state: GameState) => number>>;
  clock: Clock;
  /** After a win's gold is paid, whether it was fought, swept or skipped. */
  onWin(game: Game, stage: Stage, win: WinKind): void;
  /** After `onWin`, the first time ever. */
  onFirstClear(game: Game, stage: Stage): void;
  /** After each fight on the road, won or lost. */
  afterFight(game: Game): void;
  /** The purse has changed by this much, up or down. */
  onGold(game: Game, change: number): void;
  /** The party has grown stronger, or is made up of other heroes. */
  onPartyChanged(game: Game, change: 'stronger' | 'regrouped'): void;
  /** After the gold and the training are gone. */
  onRebirth(game: Game): void;
  /** Whether something worth a red dot can be done in each of its features. */
  attention: Partial<Record<FeatureId, (state: GameState, game: Readonly<Game>) => boolean>>;
}

/** Those of the systems that have each, so that one which is not used costs nothing. */
export type AllHooks = { readonly [Name in keyof Hooks]: readonly Hooks[Name][] };

export function modifierOf({ state, hooks }: Pick<Game, 'state' | 'hooks'>, id: ModifierId): number {
  return hooks.modifiers.reduce((sum, modifiers) => sum + (modifiers[id]?.(state) ?? 0), 0);
}
