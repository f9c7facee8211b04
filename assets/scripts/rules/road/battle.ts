import { BATTLE } from '../../data/tuning';
import { inArena, type Arena } from '../arena/arena';
import { arenaTime, gameTime } from '../arena/clock';
import { countStanding, packHp } from '../arena/combatants';
import { cast, trigger } from '../arena/skills';
import { strike } from '../arena/strike';
import { nextToAct, plan, planAgain } from '../arena/turns';
import type { Game } from '../game';
import { resumeTimers } from '../leader/down';
import { readyLeader, stepLeader } from '../leader/turns';
import type { Fight, LossCause } from '../state';

export type Outcome = 'won' | LossCause;

export function timeLeftMs({ startedAt, endedAt }: Fight, now: number): number {
  return startedAt + BATTLE.limitMs - (endedAt ?? now);
}

function lostAt({ startedAt, wipedAt }: Fight): number {
  const limitAt = startedAt + BATTLE.limitMs;
  return wipedAt === null ? limitAt : Math.min(limitAt, wipedAt + BATTLE.wipeMs);
}

/**
 * Plays the fight under way to its outcome, or else through all that is due by `untilAt`.
 * It pays nothing and leaves the road alone, so that a trial fight can run it too.
 */
export function playFight(game: Game, untilAt: number): Outcome | undefined {
  const { fight } = game.state;
  if (fight.heroes.length === 0) return 'empty_party';
  return inArena(game, (arena) => {
    if (!fight.opened) begin(arena, fight);
    const outcome = playOn(arena, fight, untilAt);
    if (outcome) resumeTimers(arena);
    return outcome;
  });
}

function begin(arena: Arena, fight: Fight): void {
  const { heroes, enemies } = arena;
  fight.opened = true;
  readyLeader(arena.game);
  for (let slot = 0; slot < heroes.length; slot++) trigger(arena, heroes[slot], heroes[slot].moves.fight_start);
  for (let slot = 0; slot < enemies.length; slot++) trigger(arena, enemies[slot], enemies[slot].moves.fight_start);
}

function playOn(arena: Arena, fight: Fight, untilAt: number): Outcome | undefined {
  do {
    if (packHp(arena) === 0) return 'won';
    fight.wipedAt = countStanding(arena.heroes) > 0 ? null : (fight.wipedAt ?? gameTime(arena, arena.now));
  } while (playTurns(arena, arenaTime(arena, Math.min(untilAt, lostAt(fight)))));
  arena.now = Math.max(arena.now, arenaTime(arena, Math.min(untilAt, lostAt(fight))));
  if (lostAt(fight) > untilAt) return undefined;
  return fight.wipedAt === null ? 'too_slow' : 'wiped_out';
}

/** Plays until someone falls or rises, and says so; or else through all that is due by `untilAt`. */
function playTurns(arena: Arena, untilAt: number): boolean {
  arena.ranksChanged = false;
  planAgain(arena, 'everyone');
  do {
    const actor = nextToAct(arena);
    if (actor.dueAt > untilAt) return false;
    arena.now = actor.dueAt;
    if (actor.turn === 'strike') strike(arena, actor);
    else if (actor.turn === 'skill') cast(arena, actor);
    else stepLeader(arena, actor);
    plan(arena, actor);
    if (arena.anyUnsure) planAgain(arena, 'the_unsure');
  } while (!arena.ranksChanged);
  return true;
}
