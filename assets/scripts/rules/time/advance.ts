import { AWAY } from '../../data/tuning';
import { payIncome } from '../economy/income';
import type { Game } from '../game';
import { roadDueAt, stepRoad } from '../road/progress';

/**
 * Plays a span of whole milliseconds by jumping from one due event to the next.
 * Nothing depends on where a span ends, so any way of cutting it into steps gives the same state.
 */
export function advance(game: Game, spanMs: number): void {
  const { state } = game;
  const { presence } = state;
  let playedMs = spanMs;
  if (presence.kind === 'absence') {
    playedMs = Math.min(spanMs, Math.max(AWAY.fightCapMs - presence.awayMs, 0));
    presence.awayMs += spanMs;
  }

  const end = state.now + playedMs;
  for (;;) {
    const roadAt = roadDueAt(game);
    const incomeFirst = presence.kind === 'sitting' && presence.incomeAt < roadAt;
    const dueAt = incomeFirst ? presence.incomeAt : roadAt;
    if (dueAt > end) break;
    // A skill that waited for its condition is overdue, and goes off now.
    state.now = Math.max(state.now, dueAt);
    if (incomeFirst) payIncome(game, presence);
    else stepRoad(game);
  }
  state.now = end;
}
