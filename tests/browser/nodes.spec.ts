import { expect } from '@playwright/test';
import { saveWith } from '../screen/saves';
import { test } from './Phone';

// Small, because this test needs many frames and looks at none.
test.use({ viewport: { width: 135, height: 240 } });

test('the scene has no more nodes after 200 battles', async ({ phone }) => {
  const inTheAir = () =>
    Promise.all(['FloatingWord', 'Tally', 'Coins/Coin', 'MessageToast'].map((path) => phone.count(path)));
  const countAtRest = async () => {
    await expect.poll(inTheAir).toEqual([0, 0, 0, 0]);
    await expect.poll(() => phone.count('EffectStroke')).toBe(64);
    return phone.countNodes();
  };
  await phone.open(saveWith({ cleared: 90, level: 130, stage: 7 }));
  await phone.tap('Hold');
  const before = await countAtRest();

  // Each step is short enough to be acted out, and holds about one battle against a pack of three.
  for (let step = 0; step < 230; step++) await phone.watch(1900, 4);
  expect(await countAtRest()).toBe(before);

  await phone.tap('Hold');
  expect((await phone.saved()).totals.wins).toBeGreaterThanOrEqual(200);
});
