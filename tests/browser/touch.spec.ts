import { expect } from '@playwright/test';
import { countOf } from '../../assets/scripts/rules/party/warehouse/stock';
import { stock } from '../rules/items/bag';
import { saveWith } from '../screen/saves';
import { test } from './Phone';

test('a double tap trains twice, but opens a popup and asks a question only once', async ({ phone }) => {
  await phone.open(saveWith({ cleared: 100, gold: 100_000 }, (game) => stock(game, { tiger_fork: 2 })));
  await phone.doubleTap('TrainButton');
  expect(await phone.text('TrainingRow/Level')).toBe('Lv 3');

  // The second tap lands on the veil, which closes the popup.
  await phone.doubleTap('HUD/Settings');
  expect(await phone.count('SettingsPopup')).toBe(1);
  await phone.tap('SettingsPopup/Close');

  await phone.tap('BagTab');
  await phone.doubleTap('ItemCell');
  await phone.doubleTap('SellAll');
  expect(await phone.text('Standing')).toBe('Weapon, 2 owned');
  await phone.tap('QuestionPopup/Yes');
  await phone.reopenAfter(0);
  expect(countOf(await phone.saved(), 'tiger_fork')).toBe(0);
});
