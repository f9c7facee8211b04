// The fallen leader. Unlike a companion he is still hit, his timers wait for him, and he gets up again.
import { DOWN, FLOGGING } from '../../../data/leader';
import { arenaTime, gameTime, noteTaunts, prolongStatuses, raise, type Arena, type Combatant } from '../../combat';
import type { Game, Refusal } from '../../core';
import { addItem } from '../../party';
import { inStageArena } from '../road';
import { leaderOf } from './fighter';
import type { Down, Fighting } from './state';

export function risesAt({ fellAt }: Down): number {
  return fellAt + DOWN.risesAfterMs;
}

export function knockDown(arena: Arena, own: Fighting): void {
  own.down = { fellAt: gameTime(arena, arena.now), mendedPercent: 0 };
  own.gourd.asked = false;
}

/** Ends his time down, if he is, and moves each of his timers on by as long as that lasted. */
export function resumeTimers(arena: Arena, own: Fighting, leader: Combatant): void {
  const { down } = own;
  if (!down) return;
  const pausedMs = Math.max(arena.now - arenaTime(arena, down.fellAt), 0);
  leader.strikeAt += pausedMs;
  leader.skillAt += pausedMs;
  prolongStatuses(leader.statuses, pausedMs);
  noteTaunts(arena, leader);
  own.down = null;
}

export function tapLeader(game: Game): Refusal | undefined {
  const { down } = game.state.leader;
  const leader = leaderOf(game);
  if (!down || !leader) return { reason: 'leader_not_down' };

  down.mendedPercent += DOWN.tapPercent;
  game.emit?.({ type: 'LeaderMended', who: leader });
  if (down.mendedPercent >= 100) inStageArena(game, (arena) => raise(arena, leader, 100));
}

/** 鞭尸. The blow undoes as much of the tapping as it would have taken off his HP. */
export function flog({ totals }: Arena, { down }: Fighting, { maxHp }: Combatant, amount: number): void {
  if (down) down.mendedPercent = Math.max(down.mendedPercent - Math.round((amount / maxHp) * 100), 0);
  totals.hitsWhileDown += 1;
}

/** After a fight, which a trial never reaches. */
export function payForFlogging(game: Game): void {
  const { leader, totals } = game.state;
  if (leader.floggingPaid || totals.hitsWhileDown < FLOGGING.hits) return;
  leader.floggingPaid = true;
  addItem(game, FLOGGING.prize);
  game.emit?.({ type: 'FloggingPaid' });
}
