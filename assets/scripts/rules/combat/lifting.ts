// A fight is lifted into an arena, played there, and put back.
import type { Dice } from '../core';
import type { Arena, Fight, Fighter } from './arena';
import { beastTurnAfter } from './beastTurns';
import { arenaTime, gameTime } from './clock';
import type { Encounter } from './encounter';
import { liftStatuses, putStatusesBack } from './statuses';
import { noteTaunts } from './targets';
import { awaitSecond } from './turns';

/** Nothing of an arena outlasts `play`, so whatever happens between two of them needs to tell it nothing. */
export function inArena<Result>(
  fight: Fight,
  encounter: Encounter,
  dice: Dice,
  play: (arena: Arena) => Result,
): Result {
  const arena = openArena(fight, encounter, dice);
  const result = play(arena);
  closeArena(arena);
  return result;
}

export function openArena(fight: Fight, encounter: Encounter, dice: Dice): Arena {
  const { clock, record, heroes, enemies, totals, emit } = fight;
  const now = arenaTime(record, clock.now);
  const arena: Arena = {
    startedAt: record.startedAt,
    now,
    fight,
    encounter,
    dice,
    heroes,
    enemies,
    totals,
    ranksChanged: false,
    tauntsEndAt: 0,
    anyUnsure: false,
    chained: 0,
    beastAt: beastTurnAfter(fight.beast, now),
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

export function closeArena(arena: Arena): void {
  const { heroes, enemies } = arena.fight;
  tellTime(arena);
  for (let slot = 0; slot < heroes.length; slot++) putFighterBack(arena, heroes[slot]);
  for (let slot = 0; slot < enemies.length; slot++) putFighterBack(arena, enemies[slot]);
}

function tellTime(arena: Arena): void {
  const { clock } = arena.fight;
  clock.now = Math.max(clock.now, gameTime(arena, arena.now));
}

export function liftFighter(arena: Arena, fighter: Fighter): void {
  const { body, cooldown } = fighter;
  fighter.hp = body.hp;
  fighter.shield = body.shield;
  fighter.strikeAt = arenaTime(arena, body.strikeAt);
  fighter.skillAt = arenaTime(arena, cooldown.skillAt);
  if (fighter.moves.second !== undefined) awaitSecond(arena, fighter);
  liftStatuses(arena, fighter.statuses, body);
  noteTaunts(arena, fighter);
}

function putFighterBack(arena: Arena, fighter: Fighter): void {
  const { body, cooldown } = fighter;
  const fellAt = fighter.ways?.fellAt();
  putStatusesBack(arena, fighter.statuses, body, fellAt === undefined ? arena.now : arenaTime(arena, fellAt));
  body.hp = fighter.hp;
  body.shield = fighter.shield;
  body.strikeAt = gameTime(arena, fighter.strikeAt);
  cooldown.skillAt = gameTime(arena, fighter.skillAt);
}
