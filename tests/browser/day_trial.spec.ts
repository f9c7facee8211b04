import { expect } from '@playwright/test';
import { FEATURES } from '../../assets/scripts/data/features';
import { checkTrialCode } from '../../assets/scripts/rules';
import { expertAttempt } from '../../tools/bots/dayTrial';
import { saveWith } from '../screen/saves';
import { test } from './Phone';

test("a trial's code scores the same in Node and here, whichever wrote it", async ({ phone, page, context }) => {
  const { code, score } = expertAttempt(21_000);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await phone.open(saveWith({ cleared: FEATURES.day_trial.opensAtStage }));
  await phone.tap('InnTab');
  await phone.waitFor('Doors/day_trial');
  // The door is far down a list.
  await page.evaluate(() => window.findShown('Doors/day_trial')[0].getComponent('InnButton').press());
  await phone.tap('DayTrialPopup/Paste');
  await page.keyboard.insertText(`Ann 12:03\r\nbeat this: “${code}”`);
  await phone.tap('ReplayPopup/Skip');
  await expect.poll(() => phone.text('ReplayPopup/Upshot')).toBe(`Score: ${score}`);
  await phone.tap('ReplayPopup/Close');
  await phone.tap('RivalPopup/Close');

  await phone.tap('DayTrialPopup/Fight');
  await phone.tap('ReplayPopup/Close');
  await phone.tap('DayTrialPopup/Copy');
  const copied = checkTrialCode(await page.evaluate(() => navigator.clipboard.readText()));
  expect(String(copied.attempt?.score)).toBe(await phone.text('Scores/Score'));
});
