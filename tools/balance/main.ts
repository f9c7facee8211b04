// Prints the tables of docs/balance.md and draws its plots. It exits with 1 if a target is missed.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Argument, program } from 'commander';
import { DAY_MS } from '../../assets/scripts/data/tuning';
import { BUILD_IDS } from '../bots/builds';
import { CONTEST_IDS, type Standing } from './contests';
import type { Journey, Plan } from './journey';
import { firstDaysPlot, firstMinutesPlot, progressPlot, roadPlot } from './plots';
import { contestReport, habitsReport, markdownOf, pacingReport, type Report } from './reports';
import { runJobs } from './workers';

const PLOT_FOLDER = path.join(__dirname, '../../docs/balance');
const SEEDS = [1, 2, 3, 4, 5];

const CASUAL: Plan = { bot: 'casual', seed: SEEDS[0], mostMs: 120 * DAY_MS };
const PACED: Plan[] = [
  ...SEEDS.map((seed) => ({ ...CASUAL, seed })),
  // Its one late target is not to have finished by then.
  ...SEEDS.map((seed): Plan => ({ bot: 'active', seed, mostMs: 7 * DAY_MS })),
];
const OTHER_HABITS: Plan[] = [{ ...CASUAL, onlyIdles: true }, ...BUILD_IDS.map((build) => ({ ...CASUAL, build }))];
const UNTOUCHED: Plan = { bot: 'none', seed: SEEDS[0], mostMs: 7 * DAY_MS };

async function journeys(): Promise<Report[]> {
  const runs = await runJobs<Journey>([...PACED, ...OTHER_HABITS, UNTOUCHED].map((plan) => ({ plan })));
  const [casual] = runs;
  const plots = {
    progress: progressPlot(runs),
    walls: roadPlot(casual),
    'first-days': firstDaysPlot(casual),
    'first-minutes': firstMinutesPlot(runs[SEEDS.length]),
  };
  mkdirSync(PLOT_FOLDER, { recursive: true });
  for (const [name, svg] of Object.entries(plots)) writeFileSync(path.join(PLOT_FOLDER, `${name}.svg`), svg);
  return [pacingReport(runs.slice(0, PACED.length)), habitsReport([casual, ...runs.slice(PACED.length, -1)])];
}

async function contests(): Promise<Report[]> {
  const standings = await runJobs<Standing[]>(CONTEST_IDS.map((contest) => ({ contest })));
  return CONTEST_IDS.map((contest, index) => contestReport(contest, standings[index]));
}

const PARTS = { contests, journeys };

async function balance(only?: keyof typeof PARTS): Promise<void> {
  for (const part of only ? [PARTS[only]] : Object.values(PARTS)) {
    const reports = await part();
    for (const report of reports) console.log(markdownOf(report));
    if (reports.some(({ rows }) => rows.some(({ isMet }) => !isMet))) process.exitCode = 1;
  }
}

void program
  .name('npm run balance --')
  .addArgument(new Argument('[part]', 'one half alone').choices(Object.keys(PARTS)))
  .action(balance)
  .parseAsync();
