// Eight hours away, played in an empty page of its own, so that nothing has been compiled before.
import type { Browser, Page } from '@playwright/test';
import { HOUR_MS } from '../../../assets/scripts/data/tuning';
import type * as Rules from '../../../assets/scripts/rules';
import type * as Parties from '../rules/parties';

const SPAN_MS = 8 * HOUR_MS;
const WARM_RUNS = 8;

declare const rules: typeof Rules & typeof Parties;

export interface Reading {
  coldMs: number;
  /** The best of several runs after that. */
  warmMs: number;
  blows: number;
}

async function inNewPage<Result>(
  browser: Browser,
  script: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage();
  try {
    // tsx wraps named functions in a helper of this name, which the page lacks.
    await page.evaluate(`window.__name = (named) => named; (function (exports) {\n${script}\n})((window.rules = {}))`);
    return await use(page);
  } finally {
    await page.close();
  }
}

export function saveAtWall(browser: Browser, script: string): Promise<string> {
  return inNewPage(browser, script, (page) =>
    page.evaluate(() => rules.encodeSave({ serial: 1, savedAt: 0, state: rules.partyAtWall().state })),
  );
}

/** Times are the main thread's CPU time. */
export function readAbsence(browser: Browser, script: string, saveText: string): Promise<Reading> {
  return inNewPage(browser, script, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const threadMs = async (): Promise<number> => {
      const { metrics } = await session.send('Performance.getMetrics');
      return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN);
    };
    const saved = await page.evaluateHandle((text) => {
      const { save, fault } = rules.decodeSave(text);
      if (!save) throw new Error(`The save does not load: ${fault.cause}`);
      return save.state;
    }, saveText);

    const times: number[] = [];
    for (let run = 0; run <= WARM_RUNS; run++) {
      const game = await saved.evaluateHandle((state) => rules.copyGame(state));
      const before = await threadMs();
      await game.evaluate((loaded, spanMs) => rules.catchUp(loaded, spanMs), SPAN_MS);
      times.push((await threadMs()) - before);
    }
    const blows = await saved.evaluate((state, spanMs) => {
      const game = rules.copyGame(state);
      let count = 0;
      game.emit = ({ type }) => (count += type === 'DamageDealt' ? 1 : 0);
      rules.catchUp(game, spanMs);
      return count;
    }, SPAN_MS);
    return { coldMs: times[0], warmMs: Math.min(...times.slice(1)), blows };
  });
}
