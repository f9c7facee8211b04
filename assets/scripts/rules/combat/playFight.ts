import type { Dice, LossCause } from '../core';
import { cast, trigger } from './actions';
import type { Arena, Combatant, Fight } from './arena';
import { heckle, takeBeastTurn } from './beast';
import { arenaTime, gameTime } from './clock';
import { countStanding, packHp } from './combatants';
import type { Encounter } from './encounter';
import { closeArena, openArena } from './lifting';
import { hasStatus } from './statuses';
import { strike } from './strike';
import { awaitSecond, nextToAct, plan, planAgain } from './turns';

export type Outcome = 'won' | LossCause;

/** Plays a fight to its outcome, or else through all that is due by `untilAt`. It changes only `fight` and `dice`. */
export function playFight(fight: Fight, encounter: Encounter, dice: Dice, untilAt: number): Outcome | undefined {
  if (fight.heroes.length === 0) return 'empty_party';
  const arena = openArena(fight, encounter, dice);
  if (!fight.record.opened) begin(arena);
  const outcome = playOn(arena, untilAt);
  if (outcome) end(arena);
  closeArena(arena);
  return outcome;
}

function begin(arena: Arena): void {
  const { heroes, enemies } = arena;
  arena.fight.record.opened = true;
  for (let slot = 0; slot < heroes.length; slot++) heroes[slot].ways?.begin(arena);
  for (let slot = 0; slot < heroes.length; slot++) trigger(arena, heroes[slot], heroes[slot].moves.fight_start);
  for (let slot = 0; slot < enemies.length; slot++) trigger(arena, enemies[slot], enemies[slot].moves.fight_start);
}

function end(arena: Arena): void {
  const { heroes } = arena;
  for (let slot = 0; slot < heroes.length; slot++) heroes[slot].ways?.end(arena, heroes[slot]);
}

function lostAt({ fight, encounter }: Arena): number {
  const { startedAt, wipedAt } = fight.record;
  const limitAt = startedAt + encounter.limitMs;
  return wipedAt === null ? limitAt : Math.min(limitAt, wipedAt + encounter.rules.wipeMs);
}

function playOn(arena: Arena, untilAt: number): Outcome | undefined {
  const { record } = arena.fight;
  do {
    if (packHp(arena) === 0) return 'won';
    record.wipedAt = countStanding(arena.heroes) > 0 ? null : (record.wipedAt ?? gameTime(arena, arena.now));
  } while (playTurns(arena, arenaTime(arena, Math.min(untilAt, lostAt(arena)))));
  arena.now = Math.max(arena.now, arenaTime(arena, Math.min(untilAt, lostAt(arena))));
  if (lostAt(arena) > untilAt) return undefined;
  return record.wipedAt === null ? 'too_slow' : 'wiped_out';
}

function passSecond(arena: Arena, who: Combatant): void {
  awaitSecond(arena, who);
  trigger(arena, who, who.moves.second);
}

function castSkill(arena: Arena, caster: Combatant): void {
  cast(arena, caster);
  if (caster.moves.windUpMs > 0 && hasStatus(caster.statuses, 'winding', arena.now)) heckle(arena);
}

/** Plays until someone falls or rises, and says so; or else through all that is due by `untilAt`. */
function playTurns(arena: Arena, untilAt: number): boolean {
  arena.ranksChanged = false;
  planAgain(arena, 'everyone');
  let stopAt = Math.min(untilAt, arena.beastAt);
  do {
    const actor = nextToAct(arena);
    // The beast is looked at only where the turns would stop anyway, so that the others' cost no more for it.
    if (actor.dueAt > stopAt) {
      if (arena.beastAt > untilAt) return false;
      takeBeastTurn(arena);
      stopAt = Math.min(untilAt, arena.beastAt);
      if (arena.anyUnsure) planAgain(arena, 'the_unsure');
      continue;
    }
    arena.now = actor.dueAt;
    if (actor.turn === 'strike') strike(arena, actor);
    else if (actor.turn === 'skill') castSkill(arena, actor);
    else if (actor.turn === 'second') passSecond(arena, actor);
    else actor.ways?.takeTurn(arena, actor);
    plan(arena, actor);
    if (arena.anyUnsure) planAgain(arena, 'the_unsure');
  } while (!arena.ranksChanged);
  return true;
}
