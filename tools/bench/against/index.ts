// Today's rules and an earlier commit's, read in turn.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import config from '../../../playwright.config';
import { printFigures, type Figure } from '../figures';
import { readAbsence, saveAtWall, type Reading } from './reading';
import { checkOut, prepare, ROOT, type Version } from './version';

const ROUNDS = 5;

/** A cold run is at the mercy of the engine's compiler threads, so its middle reading counts, and not its luckiest. */
function summary(readings: readonly Reading[]): Reading {
  return {
    coldMs: readings.map(({ coldMs }) => coldMs).sort((a, b) => a - b)[Math.floor(readings.length / 2)],
    warmMs: Math.min(...readings.map(({ warmMs }) => warmMs)),
    blows: readings[0].blows,
  };
}

function blowNs({ warmMs, blows }: Reading): number {
  return (warmMs * 1e6) / blows;
}

function figuresOf(then: Reading, now: Reading): Figure[] {
  const compared = (name: string, unit: string, read: (reading: Reading) => number): Figure[] => [
    { name: `${name}, then`, value: read(then), unit },
    { name: '  now', value: read(now), unit },
    { name: '  now against then', value: read(now) / read(then), unit: '×' },
  ];
  return [
    ...compared('8 h away, cold', 'ms', ({ coldMs }) => coldMs),
    ...compared('Blows struck', '', ({ blows }) => blows),
    ...compared('A blow, warm', 'ns', blowNs),
  ];
}

async function compare(browser: Browser, then: Version, now: Version): Promise<void> {
  const subjects = [
    [then.script, then.played],
    [now.script, then.played],
    [now.script, now.played],
    [then.script, await saveAtWall(browser, then.script)],
    [now.script, await saveAtWall(browser, now.script)],
  ];
  const readings = subjects.map((): Reading[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, [script, save]] of subjects.entries()) readings[at].push(await readAbsence(browser, script, save));
  }
  const [playedThen, sameSave, playedNow, wallThen, wallNow] = readings.map(summary);
  console.log(`As Creator compiles them, in Chromium ${browser.version()}`);
  printFigures("Day 20: the earlier bot's save, in both", figuresOf(playedThen, sameSave));
  printFigures("Day 20: each version with its own bot's save", figuresOf(playedThen, playedNow));
  printFigures('Wall: each version with its own party', figuresOf(wallThen, wallNow));
}

export async function benchAgainst(commit: string): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'westward-bench-'));
  let browser: Browser | undefined;
  try {
    const then = await prepare(checkOut(commit, folder), folder);
    const now = await prepare(ROOT, folder);
    browser = await chromium.launch(config.use?.launchOptions);
    await compare(browser, then, now);
  } finally {
    await browser?.close();
    rmSync(folder, { recursive: true });
  }
}
