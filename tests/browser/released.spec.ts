import { expect } from '@playwright/test';
import { keptText } from '../rules/save/keptSaves';
import { SLOT_A } from '../screen/saves';
import { test } from './Phone';

test('a save of the first release is welcomed back, and plays on', async ({ phone }) => {
  const text = keptText('format-2-away');
  const { totals, road } = JSON.parse(text).state;
  await phone.open(new Map([[SLOT_A, text]]));
  await phone.waitFor('OfflineRewardPopup');
  await phone.tap('OfflineRewardPopup/Collect');
  await phone.watch(60_000);

  const saved = await phone.saved();
  expect(saved).toMatchObject({ awayReport: null, presence: { kind: 'sitting' } });
  expect(saved.totals.wins).toBeGreaterThan(totals.wins);
  expect(saved.road.highestStage).toBeGreaterThanOrEqual(road.highestStage);
  expect(await phone.count('TroublePopup')).toBe(0);
});
