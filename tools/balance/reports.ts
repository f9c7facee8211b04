// What the runs found, as the Markdown tables of docs/balance.md.
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../assets/scripts/data/tuning';
import type { Calibration } from './calibration';
import type { Standing } from './contests';
import type { Journey } from './journey';
import { isMet, TARGETS, type PlayerId, type Target } from './pacing';
import { mean } from './statistics';

export interface Report {
  heads: string[];
  rows: { cells: (string | number)[]; isMet: boolean }[];
}

/** A choice is of use if, at some boss, it needs at most this many levels more than the best. */
const USEFUL_WITHIN_LEVELS = 1;
/** And too good if it is the best at more than this share of all the bosses. */
const MOST_FIRSTS = 0.75;

const TRUE_WITHIN = { chancePoints: 5, timePercent: 10 };

const UNITS = [
  { name: 'd', ms: DAY_MS, fromMs: 2 * DAY_MS },
  { name: 'h', ms: HOUR_MS, fromMs: HOUR_MS },
  { name: 'min', ms: MINUTE_MS, fromMs: 2 * MINUTE_MS },
];

function spanWords(ms: number): string {
  const unit = UNITS.find(({ fromMs }) => ms >= fromMs) ?? { name: 's', ms: SECOND_MS };
  return `${Number((ms / unit.ms).toFixed(1))} ${unit.name}`;
}

function figureWords({ unit }: Target, value: number): string {
  if (Number.isNaN(value)) return 'not reached';
  return unit ? `${Number(value.toFixed(unit === '×' ? 2 : 0))}${unit}` : spanWords(value);
}

function boundWords(target: Target): string {
  const [least, most] = [target.least, target.most].map((bound) => bound && figureWords(target, bound));
  if (least && most) return `${least} to ${most}`;
  return least ? `≥ ${least}` : `≤ ${most}`;
}

export function pacingReport(seeds: readonly Record<PlayerId, Journey>[]): Report {
  const rows = TARGETS.map((target) => {
    const measured = seeds.map((runs) => target.measure(runs[target.player], runs.casual));
    return {
      cells: [target.moment, target.player, boundWords(target), ...measured.map((value) => figureWords(target, value))],
      isMet: measured.every((value) => isMet(target, value)),
    };
  });
  return { heads: ['Moment', 'Bot', 'Target', ...seeds.map(({ casual }) => `Seed ${casual.plan.seed}`)], rows };
}

export function contestReport(title: string, standings: readonly Standing[]): Report {
  const bosses = Math.max(...standings.map(({ levelsBehind }) => levelsBehind.length));
  const rows = standings.map(({ id, levelsBehind }) => {
    const firsts = levelsBehind.filter((levels) => levels === 0).length;
    const [least, most] = [Math.min(...levelsBehind), Math.max(...levelsBehind)];
    return {
      cells: [
        `\`${id}\``,
        `${firsts} of ${levelsBehind.length}`,
        ...[least, mean(levelsBehind), most].map((x) => x.toFixed(1)),
      ],
      isMet: least <= USEFUL_WITHIN_LEVELS && firsts <= bosses * MOST_FIRSTS,
    };
  });
  return { heads: [title, 'Best at', 'Levels behind: least', 'Mean', 'Most'], rows };
}

export function oddsReport({ fifths }: Calibration): Report {
  const rows = fifths.map(({ fromPercent, fights, rehearsedPercent, realPercent, timeErrorPercent }) => ({
    cells: [
      `From ${fromPercent}%`,
      fights,
      ...[rehearsedPercent, realPercent, timeErrorPercent].map((x) => `${x.toFixed(1)}%`),
    ],
    isMet:
      Math.abs(realPercent - rehearsedPercent) <= TRUE_WITHIN.chancePoints &&
      Math.abs(timeErrorPercent) <= TRUE_WITHIN.timePercent,
  }));
  return { heads: ['Chance shown', 'Real fights', 'Mean shown', 'Won', 'Time, over that shown'], rows };
}

export function markdownOf({ heads, rows }: Report): string {
  const lines = [
    [...heads, 'Met'],
    [...heads, 'Met'].map(() => '---'),
    ...rows.map(({ cells, isMet }) => [...cells, isMet ? 'yes' : '**no**']),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}
