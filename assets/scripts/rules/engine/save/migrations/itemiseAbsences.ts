import * as v from 'valibot';
import type { OldState } from './oldState';

const HOUR_MS = 3_600_000;

const partsRead = v.object({
  road: v.object({ reached: v.number() }),
  items: v.object({ entries: v.array(v.object({ item: v.string(), count: v.number() })) }),
  presence: v.looseObject({ kind: v.string() }),
  awayReport: v.nullable(v.looseObject({ awayMs: v.number(), fromStage: v.number(), toStage: v.number() })),
});

/** Format 3 accounts for the bag and this life's stages in an absence. One from before counts them from here on. */
export function itemiseAbsences(state: OldState): OldState {
  const parsed = v.safeParse(partsRead, state);
  if (!parsed.success) return state;
  const { road, items, presence, awayReport: report } = parsed.output;
  const bag: Record<string, number | undefined> = {};
  for (const { item, count } of items.entries) bag[item] = (bag[item] ?? 0) + count;
  const added = { reached: road.reached, isPartial: true };
  return {
    ...state,
    presence: presence.kind === 'absence' ? { ...presence, ...added, bag } : presence,
    awayReport: report && {
      ...report,
      ...added,
      busyMs: Math.min(report.awayMs, 24 * HOUR_MS),
      paidMs: Math.min(report.awayMs, 8 * HOUR_MS),
      stages: report.toStage - report.fromStage,
      stop: null,
      bag: {},
    },
  };
}
