import { chromium, type Page } from '@playwright/test';
import { AWAY, HOUR_MS, MINUTE_MS } from '../../../assets/scripts/data/tuning';
import type { GameState } from '../../../assets/scripts/rules';
import config from '../../../playwright.config';
import { serve } from '../../player/serve';
import { printFigures, type Figure } from '../figures';
import { partyAtWall, trainingParty } from '../rules/parties';
import { amongFortyBeasts } from '../rules/ventures';
import { bytesBeforeFirstFight, frameFigures, longestFrames, memoryAfter, openGame, travelTo } from './measures';

const MB = 1_000_000;

interface Trial {
  /** A new game, if left out. */
  readonly state?: () => GameState;
  measure(page: Page): Promise<Figure[]>;
}

export const PAGE_TRIALS: Record<string, Trial> = {
  download: {
    async measure(page) {
      const bytes = await bytesBeforeFirstFight(page);
      return [{ name: 'Transferred before the first fight', value: bytes / MB, unit: 'MB', target: { atMost: 2.5 } }];
    },
  },
  battle: {
    state: () => partyAtWall().state,
    async measure(page) {
      const { scriptMsP95, elapsedMsP95, mostDrawCalls } = await frameFigures(page);
      return [
        { name: 'Full battle: script time a frame, p95', value: scriptMsP95, unit: 'ms', target: { atMost: 4 } },
        { name: '  elapsed', value: elapsedMsP95, unit: 'ms' },
        { name: 'Full battle: most draw calls', value: mostDrawCalls, unit: '', target: { atMost: 30 } },
      ];
    },
  },
  memory: {
    state: () => partyAtWall().state,
    async measure(page) {
      const [warm, later] = await memoryAfter(page, [20 * MINUTE_MS, 60 * MINUTE_MS]);
      const growth = (later.heapBytes - warm.heapBytes) / MB;
      return [
        { name: 'Heap after warming up', value: warm.heapBytes / MB, unit: 'MB' },
        { name: '  its growth over a further hour', value: growth, unit: 'MB', target: { atMost: 1 } },
        { name: 'Textures after warming up', value: warm.textures, unit: '' },
        { name: '  their growth', value: later.textures - warm.textures, unit: '', target: { atMost: 0 } },
      ];
    },
  },
  away: {
    state: () => trainingParty().state,
    async measure(page) {
      const { catchUpMs, popupMs, scriptMs } = await longestFrames(page, AWAY.fightCapMs / HOUR_MS);
      return [
        { name: 'Longest frame of 72 h away, auto-training', value: catchUpMs, unit: 'ms', target: { atMost: 100 } },
        { name: '  of opening its reward popup', value: popupMs, unit: 'ms', target: { atMost: 100 } },
        { name: '  script time of either', value: scriptMs, unit: 'ms' },
      ];
    },
  },
  wilds: {
    state: () => amongFortyBeasts(partyAtWall()).state,
    async measure(page) {
      await travelTo(page, 'Wilds', 'LandHud');
      const { scriptMsP95, elapsedMsP95 } = await frameFigures(page);
      return [
        { name: 'Among 40 beasts: script time a frame, p95', value: scriptMsP95, unit: 'ms', target: { atMost: 6 } },
        { name: '  elapsed', value: elapsedMsP95, unit: 'ms' },
      ];
    },
  },
};

/** Measures the built-in player, or whatever host GAME_URL names. With no trial named, it runs them all. */
export async function benchPage(names: readonly string[]): Promise<void> {
  const server = process.env.GAME_URL ? undefined : await serve();
  const url = server?.url ?? process.env.GAME_URL ?? '';
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const figures: Figure[] = [];
    for (const name of names.length > 0 ? names : Object.keys(PAGE_TRIALS)) {
      const trial = PAGE_TRIALS[name];
      const page = await openGame(browser, url, trial.state?.());
      figures.push(...(await trial.measure(page)));
      await page.close();
    }
    printFigures(`${server ? 'The built-in player' : url}, in Chromium ${browser.version()}`, figures);
  } finally {
    await browser.close();
    await server?.close();
  }
}
