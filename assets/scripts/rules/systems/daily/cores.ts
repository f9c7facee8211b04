// Where to sweep for the next breakthrough.
import { SWEEP } from '../../../data/daily/sweep';
import type { ItemId, Stack } from '../../../data/items';
import { LEVELS } from '../../../data/levels';
import { STAGES } from '../../../data/tuning';
import { coreOf, stageAt, stageId, type GameState, type Stage } from '../../core';
import { countOf } from '../../party';
import { trayOf } from '../base';
import { nextRank } from '../realms';
import { nextTicketMs, ticketsHeld } from './tickets';

interface CoreNeed extends Stack {
  /** The stage of the best boss beaten that gives it, or else of the first that will. */
  boss: number;
}

export function isCore(item: ItemId): boolean {
  return item === 'blank_core' || LEVELS.some((level) => coreOf({ level }) === item);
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

/** In the bag, or still on the furnace's tray. */
function blankCores(state: GameState): number {
  const trays = state.base.buildings.flatMap((building) => trayOf(building) ?? []);
  return trays.reduce(
    (sum, { item, count }) => sum + (item === 'blank_core' ? count : 0),
    countOf(state, 'blank_core'),
  );
}

interface Shortfall {
  item: ItemId;
  missing: number;
  /** How many of those missing can be refined from blank ones. */
  atBase: number;
  /** Until there are tickets to sweep the rest. */
  waitMs: number;
}

/** The cores that the next breakthrough still lacks. */
export function coreShortfall(state: GameState): Shortfall | undefined {
  const need = coreNeed(state);
  const missing = need ? need.count - countOf(state, need.item) : 0;
  if (!need || missing <= 0) return undefined;
  const atBase = Math.min(blankCores(state), missing);
  const ticketsShort = Math.ceil((missing - atBase) / SWEEP.coresPerTicket) - ticketsHeld(state);
  const waitMs = ticketsShort > 0 ? (ticketsShort - 1) * SWEEP.ticketMs + nextTicketMs(state) : 0;
  return { item: need.item, missing, atBase, waitMs };
}
