// Where to sweep for the next breakthrough.
import { SWEEP } from '../../data/daily/sweep';
import type { ItemId, Stack } from '../../data/items';
import { LEVELS } from '../../data/levels';
import { STAGES } from '../../data/tuning';
import { countOf } from '../items/warehouse';
import { nextRank } from '../realms/ranks';
import { stageAt, stageId, type Stage } from '../road/stages';
import type { GameState } from '../state';
import { nextTicketMs, ticketsHeld } from './tickets';

export interface CoreNeed extends Stack {
  /** The stage of the best boss beaten that gives it, or else of the first that will. */
  boss: number;
}

export function coreOf({ level }: Pick<Stage, 'level'>): ItemId {
  return `core_${level.region}`;
}

export function bestBoss({ road }: GameState): number {
  return road.highestStage - (road.highestStage % STAGES.perChapter);
}

/** Nothing in the last realm. */
export function coreNeed(state: GameState): CoreNeed | undefined {
  for (const { item, count } of nextRank(state)?.cost ?? []) {
    const bosses = LEVELS.flatMap((level, index) =>
      coreOf({ level }) === item ? [stageId(index + 1, STAGES.perChapter)] : [],
    );
    if (bosses.length > 0)
      return { item, count, boss: bosses.filter((id) => id <= state.road.highestStage).pop() ?? bosses[0] };
  }
}

/** The best boss that gives the core needed. Failing that, the best of all. */
export function suggestedSweep(state: GameState): Readonly<Stage> {
  return stageAt(Math.min(coreNeed(state)?.boss ?? Infinity, bestBoss(state)));
}

/** How many more cores the next breakthrough takes, and how long until there are tickets to sweep them all. */
export function coreShortfall(state: GameState): { item: ItemId; missing: number; waitMs: number } | undefined {
  const need = coreNeed(state);
  const missing = need ? need.count - countOf(state, need.item) : 0;
  if (!need || missing <= 0) return undefined;
  const ticketsShort = Math.ceil(missing / SWEEP.coresPerTicket) - ticketsHeld(state);
  const waitMs = ticketsShort > 0 ? (ticketsShort - 1) * SWEEP.ticketMs + nextTicketMs(state) : 0;
  return { item: need.item, missing, waitMs };
}
