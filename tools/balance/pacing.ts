// The pacing table: what is measured on a journey, and the bounds that it must keep.
import { FEATURE_IDS } from '../../assets/scripts/data/features';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../assets/scripts/data/tuning';
import { LAST_STAGE } from '../../assets/scripts/rules/core';
import { OPENING_MS, type Journey } from './journey';

export interface Target {
  moment: string;
  bot: 'casual' | 'active';
  leastMs?: number;
  mostMs?: number;
  /** Infinity for what never happened. */
  measure: (journey: Journey) => number;
}

const FORTNIGHT_MS = 14 * DAY_MS;

export function stageReachedAt({ stagesAt }: Journey, stage: number): number {
  return stagesAt.at(stage - 1) ?? Infinity;
}

function gapsBetween(times: readonly number[]): { fromAt: number; ms: number }[] {
  const sorted = [...times].sort((a, b) => a - b);
  return sorted.slice(1).map((at, index) => ({ fromAt: sorted[index], ms: at - sorted[index] }));
}

/** Of the waits for a new best stage, realm or rebirth that begin between two times. */
function longestWaitMs({ stagesAt, ranksAt, rebirthsAt, endedAt }: Journey, fromAt: number, untilAt: number): number {
  const waits = gapsBetween([0, ...stagesAt, ...ranksAt, ...rebirthsAt, endedAt]);
  return Math.max(0, ...waits.filter((wait) => wait.fromAt >= fromAt && wait.fromAt < untilAt).map(({ ms }) => ms));
}

function closestFeaturesMs({ firstsAt }: Journey): number {
  return Math.min(...gapsBetween(FEATURE_IDS.flatMap((id) => firstsAt[id] ?? [])).map(({ ms }) => ms));
}

const first =
  (id: keyof Journey['firstsAt']) =>
  ({ firstsAt }: Journey): number =>
    firstsAt[id] ?? Infinity;

/** These are settled within `OPENING_MS`. */
export const OPENING_TARGETS: readonly Target[] = [
  { moment: 'First upgrade', bot: 'active', mostMs: 15 * SECOND_MS, measure: first('upgrade') },
  { moment: 'First companion', bot: 'active', mostMs: 2 * MINUTE_MS, measure: first('companion') },
  { moment: 'First boss beaten', bot: 'active', mostMs: 5 * MINUTE_MS, measure: (run) => stageReachedAt(run, 10) },
  { moment: 'Longest lull in ten minutes', bot: 'active', mostMs: 30 * SECOND_MS, measure: (run) => run.longestLullMs },
  { moment: 'Closest two features', bot: 'active', leastMs: 20 * SECOND_MS, measure: closestFeaturesMs },
  { moment: 'Story opens', bot: 'casual', mostMs: OPENING_MS, measure: first('story') },
  { moment: 'Auto-train opens', bot: 'casual', mostMs: OPENING_MS, measure: first('auto_train') },
];

/** These are settled within two days, unless they are missed. */
export const EARLY_TARGETS: readonly Target[] = [
  { moment: 'Closest two features', bot: 'casual', leastMs: 20 * SECOND_MS, measure: closestFeaturesMs },
  { moment: 'Auto-sell opens', bot: 'casual', mostMs: 16 * HOUR_MS, measure: first('auto_sell') },
  { moment: 'Wilds open', bot: 'casual', leastMs: DAY_MS, mostMs: 2 * DAY_MS, measure: first('wilds') },
  { moment: 'Stage 90', bot: 'casual', leastMs: DAY_MS, mostMs: 3 * DAY_MS, measure: (run) => stageReachedAt(run, 90) },
  {
    moment: 'Longest wait in two weeks',
    bot: 'casual',
    mostMs: DAY_MS,
    measure: (run) => longestWaitMs(run, 0, FORTNIGHT_MS),
  },
];

const finishedAt = (run: Journey): number => stageReachedAt(run, LAST_STAGE);

export const TARGETS: readonly Target[] = [
  ...OPENING_TARGETS,
  ...EARLY_TARGETS,
  {
    moment: 'Longest wait after that',
    bot: 'casual',
    mostMs: 2 * DAY_MS,
    measure: (run) => longestWaitMs(run, FORTNIGHT_MS, Infinity),
  },
  {
    moment: 'First rebirth',
    bot: 'casual',
    leastMs: 3 * DAY_MS,
    mostMs: 10 * DAY_MS,
    measure: ({ rebirthsAt }) => rebirthsAt.at(0) ?? Infinity,
  },
  {
    moment: 'Thick Hide (鞭尸)',
    bot: 'casual',
    leastMs: 3 * DAY_MS,
    mostMs: 30 * DAY_MS,
    measure: first('thick_hide'),
  },
  { moment: 'Stage 810', bot: 'casual', leastMs: 30 * DAY_MS, mostMs: 90 * DAY_MS, measure: finishedAt },
  { moment: 'Stage 810', bot: 'active', leastMs: 7 * DAY_MS, measure: finishedAt },
];

export function isMet({ measure, leastMs = 0, mostMs = Infinity }: Target, journey: Journey): boolean {
  const ms = measure(journey);
  return ms >= leastMs && ms <= mostMs;
}
