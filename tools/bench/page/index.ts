import { chromium } from '@playwright/test';
import { AWAY, HOUR_MS, MINUTE_MS } from '../../../assets/scripts/data/tuning';
import type { GameState } from '../../../assets/scripts/rules';
import config from '../../../playwright.config';
import { serve } from '../../player/serve';
import { printFigures } from '../figures';
import { partyAtWall, trainingParty } from '../rules/parties';
import { amongFortyBeasts } from '../rules/ventures';
import { bytesBeforeFirstFight, frameFigures, heapAfter, longestFrames, openGame, travelTo } from './measures';

const MB = 1_000_000;

/** Measures the built-in player, or whatever host GAME_URL names. */
export async function benchPage(): Promise<void> {
  const server = process.env.GAME_URL ? undefined : await serve();
  const browser = await chromium.launch(config.use?.launchOptions);
  const open = (state?: GameState): ReturnType<typeof openGame> =>
    openGame(browser, server?.url ?? process.env.GAME_URL ?? '', state);
  try {
    const first = await open();
    const bytes = await bytesBeforeFirstFight(first);
    await first.close();

    const battle = await open(partyAtWall().state);
    const { scriptMsP95, elapsedMsP95, mostDrawCalls } = await frameFigures(battle);
    const [warm, later] = await heapAfter(battle, [20 * MINUTE_MS, 60 * MINUTE_MS]);
    await battle.close();

    const training = await open(trainingParty().state);
    const freeze = await longestFrames(training, AWAY.fightCapMs / HOUR_MS);
    await training.close();

    const wilds = await open(amongFortyBeasts(partyAtWall()).state);
    await travelTo(wilds, 'Wilds', 'LandHud');
    const amongBeasts = await frameFigures(wilds);

    printFigures(`The page, in Chromium ${browser.version()}`, [
      { name: 'Transferred before the first fight', value: bytes / MB, unit: 'MB', target: { atMost: 2.5 } },
      { name: 'Full battle: script time a frame, p95', value: scriptMsP95, unit: 'ms', target: { atMost: 4 } },
      { name: '  elapsed', value: elapsedMsP95, unit: 'ms' },
      { name: 'Full battle: most draw calls', value: mostDrawCalls, unit: '', target: { atMost: 30 } },
      {
        name: 'Among 40 beasts: script time a frame, p95',
        value: amongBeasts.scriptMsP95,
        unit: 'ms',
        target: { atMost: 6 },
      },
      { name: '  elapsed', value: amongBeasts.elapsedMsP95, unit: 'ms' },
      { name: 'Heap after warming up', value: warm / MB, unit: 'MB' },
      { name: 'Its growth over a further hour', value: (later - warm) / MB, unit: 'MB', target: { atMost: 1 } },
      {
        name: 'Longest frame of 72 h away, auto-training',
        value: freeze.catchUpMs,
        unit: 'ms',
        target: { atMost: 100 },
      },
      { name: '  of opening its reward popup', value: freeze.popupMs, unit: 'ms', target: { atMost: 100 } },
      { name: '  script time of either', value: freeze.scriptMs, unit: 'ms' },
    ]);
  } finally {
    await browser.close();
    await server?.close();
  }
}
