// Where the leader's own rules join the fight.
import { raise } from '../arena/actions';
import type { Arena } from '../arena/arena';
import { arenaTime } from '../arena/clock';
import type { Combatant } from '../arena/combatants';
import type { Game } from '../game';
import { risesAt } from './down';
import { carryGourd, sip, sipDueAt } from './gourd';

/** As each fight opens. The last one may have been given up with him down. */
export function readyLeader(game: Game): void {
  game.state.leader.down = null;
  carryGourd(game);
}

/** When he next gets up or drinks, if nothing else happens first. */
export function leaderDueAt(arena: Arena, leader: Combatant): number {
  const { down } = arena.leader;
  return down === null ? sipDueAt(arena, leader) : arenaTime(arena, risesAt(down));
}

/** Whichever of the two is due. */
export function stepLeader(arena: Arena, leader: Combatant): void {
  if (arena.leader.down) raise(arena, leader, 100);
  else sip(arena, leader);
}
