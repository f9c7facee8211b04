// What the runs found, as the Markdown tables of docs/balance.md.
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../assets/scripts/data/tuning';
import { LAST_STAGE } from '../../assets/scripts/rules/core';
import type { Standing } from './contests';
import type { Journey } from './journey';
import { isMet, stageReachedAt, TARGETS, type Target } from './pacing';

export interface Report {
  heads: string[];
  rows: { cells: (string | number)[]; isMet: boolean }[];
}

const IDLING_SLOWS = { least: 1.5, most: 3 };
const BUILDS_WITHIN = 1.5;
/** A choice is of use if, at some boss, it needs at most this many levels more than the best. */
const USEFUL_WITHIN_LEVELS = 1;
/** And too good if it is the best at more than this share of all the bosses. */
const MOST_FIRSTS = 0.75;

const UNITS = [
  { name: 'd', ms: DAY_MS, fromMs: 2 * DAY_MS },
  { name: 'h', ms: HOUR_MS, fromMs: HOUR_MS },
  { name: 'min', ms: MINUTE_MS, fromMs: 2 * MINUTE_MS },
];

function spanWords(ms: number): string {
  const unit = UNITS.find(({ fromMs }) => ms >= fromMs) ?? { name: 's', ms: SECOND_MS };
  return `${Number((ms / unit.ms).toFixed(1))} ${unit.name}`;
}

function boundWords({ leastMs, mostMs }: Target): string {
  if (leastMs && mostMs) return `${spanWords(leastMs)} to ${spanWords(mostMs)}`;
  return leastMs ? `≥ ${spanWords(leastMs)}` : `≤ ${spanWords(mostMs ?? 0)}`;
}

function measureWords(ms: number, { endedAt }: Journey): string {
  return ms === Infinity ? `> ${spanWords(endedAt)}` : spanWords(ms);
}

export function pacingReport(journeys: readonly Journey[]): Report {
  const seeds = new Set(journeys.map(({ plan }) => `Seed ${plan.seed}`));
  const rows = TARGETS.map((target) => {
    const runs = journeys.filter(({ plan }) => plan.bot === target.bot);
    const measured = runs.map((run) => measureWords(target.measure(run), run));
    return {
      cells: [target.moment, `\`${target.bot}\``, boundWords(target), ...measured],
      isMet: runs.every((run) => isMet(target, run)),
    };
  });
  return { heads: ['Moment', 'Bot', 'Target', ...seeds], rows };
}

export function habitWords({ plan }: Journey): string {
  if (plan.onlyIdles) return 'only idles';
  return plan.build ? `${plan.build} build` : plan.bot;
}

/** Each against the quickest of them. */
export function habitsReport(journeys: readonly Journey[]): Report {
  const quickestMs = Math.min(...journeys.map((run) => stageReachedAt(run, LAST_STAGE)));
  const rows = journeys.map((run) => {
    const ms = stageReachedAt(run, LAST_STAGE);
    const times = ms / quickestMs;
    const { least, most } = run.plan.onlyIdles ? IDLING_SLOWS : { least: 1, most: BUILDS_WITHIN };
    return {
      cells: [habitWords(run), measureWords(ms, run), `${times.toFixed(2)}×`, `${least} to ${most}×`],
      isMet: times >= least && times <= most,
    };
  });
  return { heads: ['Player', 'Stage 810', 'Against the quickest', 'Target'], rows };
}

export function contestReport(title: string, standings: readonly Standing[]): Report {
  const bosses = Math.max(...standings.map(({ levelsBehind }) => levelsBehind.length));
  const rows = standings.map(({ id, levelsBehind }) => {
    const firsts = levelsBehind.filter((levels) => levels === 0).length;
    const mean = levelsBehind.reduce((sum, levels) => sum + levels) / levelsBehind.length;
    const [least, most] = [Math.min(...levelsBehind), Math.max(...levelsBehind)];
    return {
      cells: [`\`${id}\``, `${firsts} of ${levelsBehind.length}`, ...[least, mean, most].map((x) => x.toFixed(1))],
      isMet: least <= USEFUL_WITHIN_LEVELS && firsts <= bosses * MOST_FIRSTS,
    };
  });
  return { heads: [title, 'Best at', 'Levels behind: least', 'Mean', 'Most'], rows };
}

export function markdownOf({ heads, rows }: Report): string {
  const lines = [
    [...heads, 'Met'],
    [...heads, 'Met'].map(() => '---'),
    ...rows.map(({ cells, isMet }) => [...cells, isMet ? 'yes' : '**no**']),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}
