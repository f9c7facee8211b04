import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const PORT = 4783;

const { CI, GAME_APK, GAME_URL } = process.env;
const server = GAME_APK ? 'npx tsx tests/android/serveApk.ts' : 'node tools/cli/westward.mjs play --port';

/** With neither this nor CHROMIUM, Playwright uses its own, from `npx playwright install chromium`. */
const chromiumOnPath = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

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
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? chromiumOnPath,
      // No test reads a pixel, so CI has each WebGL call checked but not painted, and keeps no screenshot.
      args: [
        '--use-angle=swiftshader',
        '--enable-unsafe-swiftshader',
        ...(CI ? ['--disable-gl-drawing-for-tests'] : []),
      ],
    },
  },
});
