import * as v from 'valibot';
import type { Counts } from '../../../data/base/stacks';
import { ITEM_IDS } from '../../../data/items';
import { TOTAL_IDS } from '../../../data/totals';
import { SECOND_MS } from '../../../data/tuning';
import {
  amount,
  LOSS_CAUSES,
  stageOrNone,
  time,
  totalsSchema,
  totalsSince,
  whole,
  type Absence,
  type GameState,
  type Part,
  type Sitting,
  type Totals,
} from '../../core';
import { newSitting } from '../income';

const STOP_CAUSES = [...LOSS_CAUSES, 'locked', 'holding', 'road_end'] as const;

/** Why the party got no further, and the stage that it lost, could not enter, or stayed on. */
export interface Stop {
  cause: (typeof STOP_CAUSES)[number];
  stage: number;
}

/** What one or more absences changed. It is paid already, and kept until the player has seen it. */
export interface AwayReport extends Totals {
  awayMs: number;
  /** The parts of that in which the party and the base worked, and for which income was paid. */
  busyMs: number;
  paidMs: number;
  /** The highest stage ever cleared, before and after. */
  fromStage: number;
  toStage: number;
  /** Cleared for the first time in this life, up to `reached`. */
  stages: number;
  reached: number;
  stop: Stop | null;
  /** Negative for what the base used up. */
  bag: Counts;
  isPartial: boolean;
}

const bag = v.record(v.picklist(ITEM_IDS), v.pipe(v.number(), v.integer()));

const presenceSchema: v.GenericSchema<unknown, Sitting | Absence> = v.variant('kind', [
  v.object({ kind: v.literal('sitting'), startedAt: time, incomeAt: time, trainAt: v.optional(time, 0) }),
  v.object({
    kind: v.literal('absence'),
    awayMs: amount,
    highestStage: stageOrNone,
    reached: stageOrNone,
    heroBonusPercent: whole,
    totals: totalsSchema,
    bag,
    isPartial: v.boolean(),
  }),
]);

const awayReportSchema: v.GenericSchema<unknown, AwayReport> = v.object({
  ...v.entriesFromList(TOTAL_IDS, v.optional(amount, 0)),
  awayMs: amount,
  busyMs: amount,
  paidMs: amount,
  fromStage: stageOrNone,
  toStage: stageOrNone,
  stages: whole,
  reached: stageOrNone,
  stop: v.nullable(v.object({ cause: v.picklist(STOP_CAUSES), stage: stageOrNone })),
  bag,
  isPartial: v.boolean(),
});

/** Otherwise income would stop or turn negative, or the absence would report less than nothing. */
function presenceHasBegun({ presence, now, totals, road }: GameState): boolean {
  if (presence.kind === 'sitting') return presence.startedAt <= now && presence.incomeAt <= now + SECOND_MS;
  const gains = Object.values(totalsSince(presence.totals, totals)).concat(road.reached - presence.reached);
  return gains.every((gained) => gained >= 0);
}

export const presencePart: Part<Sitting | Absence> = {
  schema: presenceSchema,
  fresh: () => newSitting(0),
  fits: presenceHasBegun,
};

export const reportPart: Part<AwayReport | null> = { schema: v.nullable(awayReportSchema), fresh: () => null };
