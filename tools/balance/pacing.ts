// The pacing table: what is measured on a journey, and the bounds that it must keep.
import { LATE_TECHS } from '../../assets/scripts/data/base/techs';
import { FEATURE_IDS, FEATURES } from '../../assets/scripts/data/features';
import { ACT_IDS, ACTS } from '../../assets/scripts/data/story/acts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../assets/scripts/data/tuning';
import { VOW_OPENING_STAGES } from '../../assets/scripts/data/vows';
import { SCRIPTURE_STAGE } from '../../assets/scripts/rules/core';
import { VISIT_EVERY_MS } from '../bots';
import { VISIT_MS } from '../bots/ventures';
import { OPENING_MS, type Journey, type Plan } from './journey';

const MIDWAY = 300;
const NOVELTY_MS = 60 * DAY_MS;
const WEEK_MS = 7 * DAY_MS;
/** The last of them holds day 45. */
const WEEKS_OF_NEWS = 7;
/** Far past every bound, so that a run ends by reaching its stage. */
const LONGEST_MS = 900 * DAY_MS;

/** The runs that are made from each seed. */
export const PLAYERS = {
  active: { bot: 'active', mostMs: OPENING_MS },
  casual: { bot: 'casual', mostMs: LONGEST_MS },
  expert: { bot: 'expert', mostMs: LONGEST_MS },
  careless: { bot: 'careless', toStage: MIDWAY, mostMs: LONGEST_MS },
  'casual, enemy HP doubled': { bot: 'casual', enemyHpTimes: 2, toStage: MIDWAY, mostMs: LONGEST_MS },
  'casual, never reborn': { bot: 'casual', neverReborn: true, toStage: MIDWAY, mostMs: LONGEST_MS },
  'casual, no story or wilds': { bot: 'casual', onlyIdles: true, mostMs: LONGEST_MS },
} satisfies Record<string, Omit<Plan, 'seed'>>;

export type PlayerId = keyof typeof PLAYERS;

export interface Target {
  moment: string;
  player: PlayerId;
  /** Milliseconds, unless it is given. */
  unit?: '×' | '%';
  least?: number;
  most?: number;
  /** `casual` is that bot's run from the same seed. NaN for what the run was too short to show, which meets no bound. */
  measure: (run: Journey, casual: Journey) => number;
}

export function stageReachedAt({ stagesAt }: Journey, stage: number): number {
  return stagesAt.at(stage - 1) ?? NaN;
}

function first(id: keyof Journey['firstsAt']): Target['measure'] {
  return ({ firstsAt }) => firstsAt[id] ?? NaN;
}

function timesAsSlow(stage: number): Target['measure'] {
  return (run, casual) => stageReachedAt(run, stage) / stageReachedAt(casual, stage);
}

function percentTrue(all: readonly boolean[]): number {
  return (100 * all.filter(Boolean).length) / all.length;
}

function closestFeaturesMs({ firstsAt }: Journey): number {
  const times = FEATURE_IDS.flatMap((id) => firstsAt[id] ?? []).sort((a, b) => a - b);
  return Math.min(...times.slice(1).map((at, index) => at - times[index]));
}

/** A visit counts for the third in which the one before it ended, and brings whatever has been cleared since. */
function fruitfulVisitsPercent(run: Journey, third: number): number {
  const [from, to] = [third, third + 1].map((thirds) => (thirds * SCRIPTURE_STAGE) / 3);
  if (run.stagesAt.length < to) return NaN;
  const bestAfter = (visit: number): number =>
    run.stagesAt.filter((at) => visit >= 0 && at <= visit * VISIT_EVERY_MS.casual + VISIT_MS).length;
  const visits: boolean[] = [];
  for (let visit = 0; bestAfter(visit - 1) < to; visit++) {
    if (bestAfter(visit - 1) >= from) visits.push(bestAfter(visit) > bestAfter(visit - 1));
  }
  return percentTrue(visits);
}

/** A gap that begins before `NOVELTY_MS` counts whole; the last, up to then. */
function longestWaitForOpeningMs(run: Journey): number {
  const features = FEATURE_IDS.map((id) => FEATURES[id].opensAtStage);
  const acts = ACT_IDS.flatMap((id) => ACTS[id].gate?.stage ?? []);
  const stages = [...features, ...Object.values(LATE_TECHS), ...VOW_OPENING_STAGES, ...acts];
  const times = stages.map((stage) => stageReachedAt(run, stage)).sort((a, b) => a - b);
  return Math.max(...times.map((at, index) => (at >= NOVELTY_MS ? 0 : (times.at(index + 1) ?? NOVELTY_MS) - at)));
}

function weeksWithNewsPercent({ discoveriesAt }: Journey): number {
  const weeks = discoveriesAt.map((at) => Math.floor(at / WEEK_MS));
  return percentTrue(Array.from({ length: WEEKS_OF_NEWS }, (_, week) => weeks.includes(week)));
}

/** These are settled within `OPENING_MS`. */
export const OPENING_TARGETS: readonly Target[] = [
  { moment: 'First upgrade', player: 'active', most: 15 * SECOND_MS, measure: first('upgrade') },
  { moment: 'First companion', player: 'active', most: 2 * MINUTE_MS, measure: first('companion') },
  { moment: 'First boss beaten', player: 'active', most: 5 * MINUTE_MS, measure: (run) => stageReachedAt(run, 10) },
  {
    moment: 'Longest lull in ten minutes',
    player: 'active',
    most: 30 * SECOND_MS,
    measure: (run) => run.longestLullMs,
  },
  { moment: 'Story opens', player: 'casual', most: OPENING_MS, measure: first('story') },
  { moment: 'Auto-train opens', player: 'casual', most: OPENING_MS, measure: first('auto_train') },
  { moment: 'Closest two features', player: 'casual', least: 20 * SECOND_MS, measure: closestFeaturesMs },
];

/** These are settled within three days, unless they are missed. */
export const EARLY_TARGETS: readonly Target[] = [
  { moment: 'Wilds open', player: 'casual', least: DAY_MS, most: 2 * DAY_MS, measure: first('wilds') },
  { moment: 'Stage 90', player: 'casual', least: DAY_MS, most: 3 * DAY_MS, measure: (run) => stageReachedAt(run, 90) },
  {
    moment: 'Visits with a level to buy',
    player: 'casual',
    unit: '%',
    least: 100,
    measure: (run) => percentTrue(run.returns),
  },
];

export const TARGETS: readonly Target[] = [
  ...OPENING_TARGETS,
  ...EARLY_TARGETS,
  {
    moment: 'First rebirth',
    player: 'casual',
    least: 3 * DAY_MS,
    most: 10 * DAY_MS,
    measure: ({ rebirthsAt }) => rebirthsAt.at(0) ?? NaN,
  },
  {
    moment: 'Stage 810',
    player: 'casual',
    least: 45 * DAY_MS,
    most: 90 * DAY_MS,
    measure: (run) => stageReachedAt(run, SCRIPTURE_STAGE),
  },
  ...['first', 'second', 'last'].map((name, third): Target => ({
    moment: `Visits with a new best stage, ${name} third`,
    player: 'casual',
    unit: '%',
    least: 60,
    measure: (run) => fruitfulVisitsPercent(run, third),
  })),
  {
    moment: 'Longest wait for a new mechanic, vow or act',
    player: 'casual',
    most: 7 * DAY_MS,
    measure: longestWaitForOpeningMs,
  },
  {
    moment: 'Weeks to day 45 with news in the story or wilds',
    player: 'casual',
    unit: '%',
    least: 100,
    measure: weeksWithNewsPercent,
  },
  {
    moment: 'Stage 810, times as fast',
    player: 'expert',
    unit: '×',
    least: 1.7,
    most: 3,
    measure: (run, casual) => timesAsSlow(SCRIPTURE_STAGE)(casual, run),
  },
  { moment: 'Stage 300', player: 'careless', unit: '×', least: 3, measure: timesAsSlow(MIDWAY) },
  { moment: 'Stage 300', player: 'casual, enemy HP doubled', unit: '×', least: 1.5, measure: timesAsSlow(MIDWAY) },
  { moment: 'Stage 300', player: 'casual, never reborn', unit: '×', least: 1.3, measure: timesAsSlow(MIDWAY) },
  {
    moment: 'Stage 810',
    player: 'casual, no story or wilds',
    unit: '×',
    least: 1.5,
    most: 3,
    measure: timesAsSlow(SCRIPTURE_STAGE),
  },
];

export function isMet({ least = 0, most = Infinity }: Target, measured: number): boolean {
  return measured >= least && measured <= most;
}
