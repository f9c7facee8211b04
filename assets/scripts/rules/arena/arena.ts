// Where blows are struck. A fight is lifted out of the state, played in a shape that suits an engine, and put back.
import type { GameEvent } from '../events';
import type { Game } from '../game';
import type { LeaderState } from '../leader/state';
import { seedOfDice, streamOfDice, type Dice } from '../random';
import type { Stage } from '../road/stages';
import type { Totals } from '../totals';
import { arenaTime, gameTime, type ArenaClock } from './clock';
import { liftFighter, putFighterBack, type Combatant } from './combatants';

/** While it is open, the state's clock, combat stream, bodies and cooldowns are out of date. */
export interface Arena extends ArenaClock, Dice {
  readonly game: Game;
  readonly stage: Readonly<Stage>;
  readonly heroes: readonly Combatant[];
  readonly enemies: readonly Combatant[];
  readonly leader: LeaderState;
  readonly totals: Totals;
  /** Whether anyone has fallen or risen since the fight last looked for its outcome. */
  ranksChanged: boolean;
  /** Whether any combatant's `Plan` is unsure. */
  anyUnsure: boolean;
  /** As the game's own: with no listener, the event is never even built. */
  emit: ((event: GameEvent) => void) | undefined;
}

/** Nothing of an arena outlasts `play`, so whatever happens between two of them needs to tell it nothing. */
export function inArena<Result>(game: Game, play: (arena: Arena) => Result): Result {
  const arena = open(game);
  const result = play(arena);
  close(arena);
  return result;
}

function open(game: Game): Arena {
  const { state, stage, heroes, enemies, emit } = game;
  const arena: Arena = {
    startedAt: state.fight.startedAt,
    now: arenaTime(state.fight, state.now),
    seed: seedOfDice(state.random.combat),
    game,
    stage,
    heroes,
    enemies,
    leader: state.leader,
    totals: state.totals,
    ranksChanged: false,
    anyUnsure: false,
    emit: undefined,
  };
  if (emit) {
    arena.emit = (event): void => {
      tellTime(arena);
      emit(event);
    };
  }
  for (let slot = 0; slot < heroes.length; slot++) liftFighter(arena, heroes[slot]);
  for (let slot = 0; slot < enemies.length; slot++) liftFighter(arena, enemies[slot]);
  return arena;
}

function close(arena: Arena): void {
  const { state, heroes, enemies } = arena.game;
  tellTime(arena);
  state.random.combat = streamOfDice(arena);
  for (let slot = 0; slot < heroes.length; slot++) putFighterBack(arena, heroes[slot]);
  for (let slot = 0; slot < enemies.length; slot++) putFighterBack(arena, enemies[slot]);
}

function tellTime(arena: Arena): void {
  const { state } = arena.game;
  state.now = Math.max(state.now, gameTime(arena, arena.now));
}
