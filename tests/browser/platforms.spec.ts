import { expect, type Page } from '@playwright/test';
import { decodeSave } from '../../assets/scripts/rules';
import { saveWith } from '../screen/saves';
import { test } from './Phone';

// What is asked of the game here holds on any host: Creator's build, and the built-in player.
test.use({ viewport: { width: 180, height: 320 } });

/** Runs in the page. */
function poseAsSafari(standalone: boolean) {
  Object.defineProperties(navigator, { vendor: { value: 'Apple Computer, Inc.' }, standalone: { value: standalone } });
}

const loseGraphics = (page: Page) =>
  page.evaluate(() => {
    const canvas = document.getElementById('GameCanvas');
    window.loser = (canvas.getContext('webgl2') ?? canvas.getContext('webgl')).getExtension('WEBGL_lose_context');
    window.loser.loseContext();
  });

test('the game starts with no navigator.storage, and saves and comes back when it loses its graphics', async ({
  page,
  phone,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.storage);
  await phone.open(saveWith({ gold: 1000, level: 7 }));
  await page.evaluate(() => {
    // Heard after the game's own listener.
    const note = () => sessionStorage.setItem('saves', JSON.stringify(localStorage));
    document.getElementById('GameCanvas').addEventListener('webglcontextlost', note);
  });
  await phone.watch(1234, 0);
  await Promise.all([page.waitForEvent('load', { timeout: 20_000 }), loseGraphics(page)]);
  await phone.waitFor('HUD');
  const atLoss: string[] = Object.values(JSON.parse(await page.evaluate(() => sessionStorage.getItem('saves'))));
  expect(atLoss.map((text) => decodeSave(text).save?.state.now)).toContain(1234);
  expect([await phone.text('TrainingRow/Level'), await phone.count('TroublePopup')]).toEqual(['Lv 7', 0]);
});

test('Safari is told how to keep the save, where Backspace closes nothing', async ({ page, phone }) => {
  await page.addInitScript(poseAsSafari, false);
  await phone.open(saveWith({ cleared: 10 }));
  await phone.tap('InstallPopup/Done');
  await phone.tap('Settings');
  await phone.tap('Saves');
  await page.keyboard.press('Backspace');
  await phone.tap('Paste');
  await page.keyboard.press('Backspace');
  await phone.frames(2);
  expect([await phone.count('InstallPopup'), await phone.count('SavesPopup')]).toEqual([0, 1]);
});

test('on the Home Screen, Safari is told nothing', async ({ page, phone }) => {
  await page.addInitScript(poseAsSafari, true);
  await phone.open(saveWith({ cleared: 10 }));
  // A command looks at the clock, as the advice does.
  await phone.tap('TrainAllButton');
  expect(await phone.count('InstallPopup')).toBe(0);
});
