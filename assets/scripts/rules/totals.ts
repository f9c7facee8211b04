import { TOTAL_IDS, type TotalId } from '../data/totals';

export type Totals = Record<TotalId, number>;

export function totalsOf(valueOf: (id: TotalId) => number): Totals {
  const totals = {} as Totals;
  for (const id of TOTAL_IDS) totals[id] = valueOf(id);
  return totals;
}

/** What was added between two readings, on top of `carried`. */
export function totalsSince(before: Totals, after: Totals, carried?: Totals | null): Totals {
  return totalsOf((id) => after[id] - before[id] + (carried?.[id] ?? 0));
}
