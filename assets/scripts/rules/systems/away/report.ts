// The report of an absence compares the state at leaving with that at returning, so it adds no work to a fight.
import { stacks, type Counts } from '../../../data/base/stacks';
import type { Stack } from '../../../data/items';
import { AWAY } from '../../../data/tuning';
import { LAST_STAGE, totalsSince, type Absence, type GameState, type Totals } from '../../core';
import { lockOn } from '../road';
import type { AwayReport, Stop } from './state';

/** Items that come to nothing are left out. */
export function tally(all: readonly Stack[]): Counts {
  const sums: Counts = {};
  for (const { item, count } of all) sums[item] = (sums[item] ?? 0) + count;
  const counts: Counts = {};
  for (const { item, count } of stacks(sums)) if (count !== 0) counts[item] = count;
  return counts;
}

function stopOf(state: GameState): Stop | null {
  const { stage, reached, wall, holding } = state.road;
  if (wall) return { cause: wall.cause, stage };
  if (stage > reached) return null;
  if (stage === LAST_STAGE) return { cause: 'road_end', stage };
  if (holding) return { cause: 'holding', stage };
  return lockOn(state, stage + 1) ? { cause: 'locked', stage: stage + 1 } : null;
}

/** A report that the player has not yet seen is added to. */
export function reportOf(state: GameState, absence: Absence): AwayReport {
  const { road, items, totals, awayReport: unseen } = state;
  const { awayMs } = absence;
  const heldBefore = stacks(absence.bag).map(({ item, count }) => ({ item, count: -count }));
  return {
    ...totalsSince(absence.totals, totals, unseen),
    awayMs: awayMs + (unseen?.awayMs ?? 0),
    busyMs: Math.min(awayMs, AWAY.fightCapMs) + (unseen?.busyMs ?? 0),
    paidMs: Math.min(awayMs, AWAY.incomeCapMs) + (unseen?.paidMs ?? 0),
    fromStage: unseen?.fromStage ?? absence.highestStage,
    toStage: road.highestStage,
    stages: road.reached - absence.reached + (unseen?.stages ?? 0),
    reached: road.reached,
    stop: stopOf(state),
    bag: tally(stacks(unseen?.bag ?? {}).concat(items.entries, heldBefore)),
    isPartial: absence.isPartial || (unseen?.isPartial ?? false),
  };
}

/** These are all the ways in which gold comes and goes with no command. */
export function purseChange({ passiveGold, battleGold, saleGold, trainingGold }: Totals): number {
  return passiveGold + battleGold + saleGold - trainingGold;
}
