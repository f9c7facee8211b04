// Prints the tables of docs/balance.md and draws its plots. It exits with 1 if a target is missed.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { Argument, program } from 'commander';
import { beastReport } from './beastReports';
import type { BeastStudy } from './beasts';
import type { Calibration } from './calibration';
import { CONTEST_IDS, type Standing } from './contests';
import type { Journey } from './journey';
import { PLAYERS, type PlayerId } from './pacing';
import { firstDaysPlot, firstMinutesPlot, progressPlot, roadPlot } from './plots';
import { puzzleReport, ruleReport } from './puzzleReports';
import type { Puzzle } from './puzzles';
import { relicLifeReport, relicReport } from './relicReports';
import type { RelicStudy } from './relics';
import { contestReport, markdownOf, oddsReport, pacingReport, type Report } from './reports';
import { vowReport } from './vowReports';
import type { VowStudy } from './vows';
import { runJobs } from './workers';

const PLOT_FOLDER = path.join(__dirname, '../../docs/balance');
const SEEDS = [1, 2, 3, 4, 5];

async function journeys(): Promise<Report[]> {
  const players = Object.entries(PLAYERS);
  const runs = await runJobs<Journey>(
    SEEDS.flatMap((seed) => players.map(([, plan]) => ({ plan: { ...plan, seed } }))),
  );
  const seeds = SEEDS.map((_, index) => {
    const own = players.map(([id], place) => [id, runs[index * players.length + place]]);
    return Object.fromEntries(own) as Record<PlayerId, Journey>;
  });
  const [{ casual, active }] = seeds;
  const plots = {
    progress: progressPlot(seeds),
    walls: roadPlot(casual),
    'first-days': firstDaysPlot(casual),
    'first-minutes': firstMinutesPlot(active),
  };
  mkdirSync(PLOT_FOLDER, { recursive: true });
  for (const [name, svg] of Object.entries(plots)) writeFileSync(path.join(PLOT_FOLDER, `${name}.svg`), svg);
  return [pacingReport(seeds)];
}

async function contests(): Promise<Report[]> {
  const standings = await runJobs<Standing[]>(CONTEST_IDS.map((contest) => ({ contest })));
  return CONTEST_IDS.map((contest, index) => contestReport(contest, standings[index]));
}

async function bosses(): Promise<Report[]> {
  const of = availableParallelism();
  const shares = await runJobs<Puzzle[]>(Array.from({ length: of }, (_, remainder) => ({ bosses: [remainder, of] })));
  return [puzzleReport(shares.flat()), ruleReport(shares.flat())];
}

async function odds(): Promise<Report[]> {
  return (await runJobs<Calibration>([{ odds: true }])).map(oddsReport);
}

async function vows(): Promise<Report[]> {
  return (await runJobs<VowStudy>([{ vows: true }])).map(vowReport);
}

async function relics(): Promise<Report[]> {
  const [study] = await runJobs<RelicStudy>([{ relics: true }]);
  return [relicReport(study), relicLifeReport(study)];
}

async function beasts(): Promise<Report[]> {
  return (await runJobs<BeastStudy[]>([{ beasts: true }])).map(beastReport);
}

const PARTS = { bosses, odds, contests, relics, beasts, vows, journeys };

async function balance(only?: keyof typeof PARTS): Promise<void> {
  for (const part of only ? [PARTS[only]] : Object.values(PARTS)) {
    const reports = await part();
    for (const report of reports) console.log(markdownOf(report));
    if (reports.some(({ rows }) => rows.some(({ isMet }) => !isMet))) process.exitCode = 1;
  }
}

void program
  .name('npm run balance --')
  .addArgument(new Argument('[part]', 'one part alone').choices(Object.keys(PARTS)))
  .action(balance)
  .parseAsync();
