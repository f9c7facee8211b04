import { expect } from '@playwright/test';
import { addItem } from '../../assets/scripts/rules/party/warehouse/stock';
import { saveWith } from '../screen/saves';
import { test, type Phone } from './Phone';

/** Once their atlas has come. */
async function itemsInBag(phone: Phone) {
  await phone.waitFor('WarehousePanel/Contents/Icon');
  await expect.poll(() => phone.pictures('WarehousePanel/Contents/Icon')).not.toContain(undefined);
  return phone.pictures('WarehousePanel/Contents/Icon');
}

async function openFromBag(phone: Phone, item: string) {
  await phone.tap('WarehousePanel/Contents/Icon', (await itemsInBag(phone)).indexOf(item));
  await phone.waitFor('ItemInfoUI');
}

test('a player gets a drop, reads, wears and enhances it, sells another, recruits, sweeps and learns', async ({
  phone,
}) => {
  await phone.open(
    saveWith({ cleared: 149, level: 220, gold: 50_000 }, (game) => {
      addItem(game, { item: 'forge_stone', count: 5 });
      addItem(game, { item: 'red_coral', count: 1 });
      game.state.leader.level = 3;
    }),
  );

  await test.step('the boss drops a piece of gear', async () => {
    await phone.tap('BagTab');
    const before = await itemsInBag(phone);
    while ((await phone.text('HUD/Stage')) === 'Boss 15') await phone.watch(1500);
    const [drop] = (await itemsInBag(phone)).filter((item) => !before.includes(item));
    await openFromBag(phone, drop);
    expect(await phone.text('ItemInfoUI/Name')).toBe('Fruit Mallet');
  });

  await test.step('wear and enhance it', async () => {
    const dps = await phone.text('Dps');
    await phone.tap('ItemInfoUI/Wear');
    await expect.poll(() => phone.text('Dps')).not.toBe(dps);
    await phone.tap('ItemInfoUI/Close');
    const { party, items } = await phone.saved();
    const { uid } = items.entries.find(({ item }) => item === 'fruit_mallet');
    const place = party.findIndex(({ id }) => items.worn[id]?.includes(uid));
    await phone.tap('WarehousePanel/Gear');
    await phone.tap(`GearPopup/Hero${place + 1}`);
    await phone.tap('Slots/weapon');
    await phone.tap('GearPopup/Enhance');
    expect((await phone.saved()).items.slotLevels[place]).toEqual({ weapon: 1 });
    await phone.tap('GearPopup/Close');
  });

  await test.step('sell another', async () => {
    const gold = await phone.text('HUD/Gold');
    await openFromBag(phone, 'red_coral');
    await phone.tap('SellOne');
    await expect.poll(() => phone.pictures('WarehousePanel/Contents/Icon')).not.toContain('red_coral');
    expect(await phone.text('HUD/Gold')).not.toBe(gold);
  });

  await test.step('recruit', async () => {
    await phone.tap('InnTab');
    await phone.tap('Doors/recruit');
    await phone.tap('Draw1');
    await phone.waitFor('LoneArrival');
    await phone.tap('RecruitPopup/Close');
  });

  await test.step('sweep', async () => {
    await phone.tap('Doors/sweep');
    const gold = await phone.text('HUD/Gold');
    await phone.tap('Actions/One');
    await expect.poll(() => phone.text('HUD/Gold')).not.toBe(gold);
    await phone.tap('SweepPopup/Close');
  });

  await test.step('learn a talent', async () => {
    await phone.tap('LeaderTab');
    await phone.tap('dead_weight');
    await phone.tap('Learn');
    expect((await phone.saved()).leader.talents).toEqual({ dead_weight: 1 });
  });
});

test('three taps get the fallen leader up', async ({ phone }) => {
  await phone.open(
    saveWith(
      { cleared: 2, stage: 2 },
      ({ state }) => ((state.fight.heroes[0].hp = 1), (state.leader.gourd.thresholdPercent = 0)),
    ),
  );
  await phone.watch(1000);
  await phone.watch(1100);
  for (let taps = 0; taps < 3; taps++) await phone.tap('Revive');
  await expect.poll(() => phone.count('Revive')).toBe(0);
  expect((await phone.saved()).totals.revivals).toBe(1);
});
