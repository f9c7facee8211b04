import * as v from 'valibot';
import { TOTAL_IDS, type TotalId } from '../../data/totals';
import { amount } from './fields';

export type Totals = Record<TotalId, number>;

export function totalsOf(valueOf: (id: TotalId) => number): Totals {
  const totals = {} as Totals;
  for (const id of TOTAL_IDS) totals[id] = valueOf(id);
  return totals;
}

/** A counter that a save lacks is newer than the save, and starts at 0. */
export const totalsSchema = v.pipe(
  v.record(v.picklist(TOTAL_IDS), amount),
  v.transform((saved) => totalsOf((id) => saved[id] ?? 0)),
);

/** What was added between two readings, on top of `carried`. */
export function totalsSince(before: Totals, after: Totals, carried?: Totals | null): Totals {
  return totalsOf((id) => after[id] - before[id] + (carried?.[id] ?? 0));
}
