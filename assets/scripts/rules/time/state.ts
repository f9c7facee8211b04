import * as v from 'valibot';
import type { Counts } from '../../data/base/stacks';
import { ITEM_IDS } from '../../data/items';
import { TOTAL_IDS } from '../../data/totals';
import { LAST_STAGE } from '../road/stages';
import { amount, time, whole } from '../save/fields';
import { LOSS_CAUSES } from '../state';
import { totalsSchema, type Totals } from '../totals';

export interface Sitting {
  kind: 'sitting';
  startedAt: number;
  incomeAt: number;
  /** Auto-train waits until then, for a player who is shopping. */
  trainAt: number;
}

export interface Absence {
  kind: 'absence';
  /** The whole time away so far, which may be longer than the party fights. */
  awayMs: number;
  /** As things stood at leaving. */
  highestStage: number;
  reached: number;
  heroBonusPercent: number;
  totals: Totals;
  bag: Counts;
  /** It began in format 2, which noted neither the gold spent, nor the bag, nor this life's stages. */
  isPartial: boolean;
}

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

const stage = v.pipe(whole, v.maxValue(LAST_STAGE));
const bag = v.record(v.picklist(ITEM_IDS), v.pipe(v.number(), v.integer()));

export const presenceSchema: v.GenericSchema<unknown, Sitting | Absence> = v.variant('kind', [
  v.object({ kind: v.literal('sitting'), startedAt: time, incomeAt: time, trainAt: v.optional(time, 0) }),
  v.object({
    kind: v.literal('absence'),
    awayMs: amount,
    highestStage: stage,
    reached: stage,
    heroBonusPercent: whole,
    totals: totalsSchema,
    bag,
    isPartial: v.boolean(),
  }),
]);

export const awayReportSchema: v.GenericSchema<unknown, AwayReport> = v.object({
  ...v.entriesFromList(TOTAL_IDS, v.optional(amount, 0)),
  awayMs: amount,
  busyMs: amount,
  paidMs: amount,
  fromStage: stage,
  toStage: stage,
  stages: whole,
  reached: stage,
  stop: v.nullable(v.object({ cause: v.picklist(STOP_CAUSES), stage })),
  bag,
  isPartial: v.boolean(),
});
