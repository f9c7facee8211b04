import type { Browser, Page } from '@playwright/test';
import { HOUR_MS } from '../../../assets/scripts/data/tuning';
import { encodeSave, type GameState } from '../../../assets/scripts/rules';
import { type FrameSample, installProbe } from './probe';

const STARTING_FRAMES = 20;
const WARM_UP_FRAMES = 150;
const MEASURED_FRAMES = 400;
/** Just under the longest gap that is still shown blow by blow, with room for the frame's own time. */
const LEAP_MS = 1700;

export async function openGame(browser: Browser, url: string, state?: GameState): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true, locale: 'zh-CN' });
  page.setDefaultTimeout(0);
  // tsx wraps named functions in a helper of this name, which the page lacks.
  await page.addInitScript('window.__name = (named) => named');
  await page.addInitScript(installProbe);
  if (state) {
    const save = encodeSave({ serial: 1, savedAt: Date.now(), state });
    await page.addInitScript((text) => localStorage.setItem('westward-idle.save.a', text), save);
  }
  await page.goto(url);
  await page.waitForFunction(() => window.probe.firstFightAt, null, { polling: 200 });
  return page;
}

export async function travelTo(page: Page, scene: string, awaitedNode: string): Promise<void> {
  await page.evaluate((name) => window.cc?.director?.loadScene(name), scene);
  await page.waitForFunction((name) => window.probe.shows(name), awaitedNode, { polling: 200 });
}

/** As sent, so compressed: all that had arrived when the first fight was drawn. */
export function bytesBeforeFirstFight(page: Page): Promise<number> {
  return page.evaluate(() =>
    (
      [
        ...performance.getEntriesByType('navigation'),
        ...performance.getEntriesByType('resource'),
      ] as PerformanceResourceTiming[]
    )
      .filter(({ responseEnd }) => responseEnd <= (window.probe.firstFightAt ?? 0))
      .reduce((sum, { transferSize }) => sum + transferSize, 0),
  );
}

interface FrameFigures {
  scriptMsP95: number;
  elapsedMsP95: number;
  mostDrawCalls: number;
}

function p95(values: number[]): number {
  return values.sort((a, b) => a - b)[Math.floor(values.length * 0.95)];
}

async function nextFrames(page: Page, count: number): Promise<FrameSample[]> {
  await page.evaluate(() => (window.probe.frames = []));
  await page.waitForFunction((wanted) => window.probe.frames.length >= wanted, count, { polling: 500 });
  return page.evaluate(() => window.probe.frames);
}

async function startTracing(page: Page): Promise<void> {
  await page
    .context()
    .browser()
    ?.startTracing(page, { categories: ['devtools.timeline'] });
}

/** The script time of each frame's callback in milliseconds, the longest first. */
async function stopTracing(page: Page): Promise<number[]> {
  const { traceEvents } = JSON.parse(String(await page.context().browser()?.stopTracing())) as {
    traceEvents: { name: string; tdur?: number }[];
  };
  return traceEvents
    .flatMap(({ name, tdur = 0 }) => (name === 'FireAnimationFrame' ? tdur / 1000 : []))
    .sort((a, b) => b - a);
}

/** Script time is the main thread's CPU time. Elapsed time also counts waiting for a core, as a software GPU takes both. */
export async function frameFigures(page: Page): Promise<FrameFigures> {
  await nextFrames(page, WARM_UP_FRAMES);
  await startTracing(page);
  const frames = await nextFrames(page, MEASURED_FRAMES);
  // A callback that finds its frame not yet due does nothing, and is no frame.
  const drawn = (await stopTracing(page)).slice(0, frames.length);
  return {
    scriptMsP95: p95(drawn),
    elapsedMsP95: p95(frames.map(({ elapsedMs }) => elapsedMs)),
    mostDrawCalls: Math.max(...frames.map(({ drawCalls }) => drawCalls)),
  };
}

interface Memory {
  /** After collecting garbage. */
  heapBytes: number;
  textures: number;
}

/** Watches at speed, and gives what is held at the end of each span. */
export async function memoryAfter(page: Page, spansMs: number[]): Promise<Memory[]> {
  const session = await page.context().newCDPSession(page);
  const readings: Memory[] = [];
  for (const spanMs of spansMs) {
    const until = await page.evaluate(
      ([leap, span]) => ((window.probe.leapMs = leap), Date.now() + span),
      [LEAP_MS, spanMs],
    );
    await page.waitForFunction((end) => Date.now() >= end, until, { polling: 500 });
    await page.evaluate(() => (window.probe.leapMs = 0));
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    readings.push({ heapBytes: usedSize, textures: await page.evaluate(() => window.probe.textures) });
  }
  return readings;
}

interface LongestFrames {
  catchUpMs: number;
  popupMs: number;
  /** Of either. */
  scriptMs: number;
}

/** From the clock's leap to the reward popup. The page has finished starting by then, which is no part of a catch-up. */
export async function longestFrames(page: Page, awayHours: number): Promise<LongestFrames> {
  await nextFrames(page, STARTING_FRAMES);
  await startTracing(page);
  await page.evaluate((awayMs) => {
    window.probe.longest = { awaited: 'OfflineRewardPopup', beforeMs: 0, withMs: 0 };
    window.probe.skewMs += awayMs;
  }, awayHours * HOUR_MS);
  await page.waitForFunction(() => window.probe.longest?.withMs, null, { polling: 200 });
  const longest = await page.evaluate(() => window.probe.longest);
  const [scriptMs] = await stopTracing(page);
  return { catchUpMs: longest?.beforeMs ?? NaN, popupMs: longest?.withMs ?? NaN, scriptMs };
}
