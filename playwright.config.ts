import { defineConfig, type LaunchOptions } from '@playwright/test';
import which from 'which';

const PORT = 4783;

const { CHROMIUM, CI, GAME_APK, GAME_URL } = process.env;
const server = GAME_APK ? 'npx tsx tests/android/serveApk.ts' : 'node tools/cli/westward.mjs play --port';

const onPath = (program: string): string | undefined => which.sync(program, { nothrow: true }) ?? undefined;

/** With none of these, Playwright uses its own, from `npx playwright install chromium`. */
const chromium = CHROMIUM ?? onPath('chromium');
/** Chromium with no window, tabs or address bar, which take about a second to make for each test. */
const headlessShell = CHROMIUM ?? onPath('chromium-headless-shell') ?? chromium;

/** Only the whole browser can judge whether a site may be installed. */
const NEEDS_WHOLE_BROWSER = 'browser/offline.spec.ts';

const launch = (executablePath?: string): LaunchOptions => ({
  executablePath,
  // No test reads a pixel, so CI has each WebGL call checked but not painted, and keeps no screenshot.
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', ...(CI ? ['--disable-gl-drawing-for-tests'] : [])],
});

export default defineConfig({
  testDir: 'tests',
  testMatch: '{android,browser,extension}/*.spec.ts',
  // Without a GPU the game runs at a few frames a second, so tests wait on state and have room to.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 1,
  reporter: 'list',
  webServer: GAME_URL ? undefined : { command: `${server} ${String(PORT)}`, port: PORT },
  use: {
    baseURL: GAME_URL ?? `http://127.0.0.1:${String(PORT)}/`,
    viewport: { width: 390, height: 844 },
    // A quarter of the pixels: without a GPU, drawing them is most of a test's time.
    deviceScaleFactor: 0.5,
    hasTouch: true,
    isMobile: true,
    locale: 'en-GB',
    screenshot: CI ? 'off' : 'only-on-failure',
    launchOptions: launch(chromium),
  },
  projects: [
    { name: 'shell', testIgnore: NEEDS_WHOLE_BROWSER, use: { launchOptions: launch(headlessShell) } },
    { name: 'whole', testMatch: NEEDS_WHOLE_BROWSER, use: { channel: 'chromium' } },
  ],
});
