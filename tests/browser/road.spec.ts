import { expect } from '@playwright/test';
import { HOUR } from '../rules/scenario';
import { saveWith } from '../screen/saves';
import { test, type Phone } from './Phone';

async function readScreen(phone: Phone) {
  const paths = ['HUD/Gold', 'HUD/Income', 'HUD/Stage', 'EnemyHp', 'Timer', 'Dps', 'TrainingRow/Level'];
  return Promise.all(paths.map((path) => phone.texts(path)));
}

test('a new player trains, beats the first boss, reloads with nothing lost, and is paid for 2 h away', async ({
  phone,
}) => {
  await phone.open();
  expect(await phone.text('HUD/Stage')).toBe('Stage 1-1');

  await phone.watch(3000);
  await expect.poll(() => phone.text('HUD/Gold')).toBe('15');
  await phone.tap('TrainButton');
  await expect.poll(() => phone.text('TrainingRow/Level')).toBe('Lv 2');
  expect([await phone.text('HUD/Gold'), await phone.text('TrainingRow/Attack')]).toEqual(['4', '23']);

  await phone.tap('AmountButton');
  await phone.tap('AmountButton');
  await expect.poll(() => phone.text('AmountButton/Caption')).toBe('Max');
  const pastFirstBoss = async () => /^Stage 2-/.test(await phone.text('HUD/Stage'));
  for (let visit = 0; visit < 30 && !(await pastFirstBoss()); visit++) {
    await phone.tap('TrainAllButton');
    await phone.watch(6000);
  }
  expect(await pastFirstBoss()).toBe(true);
  expect(await phone.count('HeroSlot')).toBe(3);

  const before = await readScreen(phone);
  await phone.reopenAfter(0);
  expect(await readScreen(phone)).toEqual(before);
  expect(await phone.count('OfflineRewardPopup')).toBe(0);

  // By the rule: (5 + 2 × stages cleared) × (1 + 10% for each hero's 10 levels) × 7,200 s × 50%.
  await phone.tap('RoadTab');
  const cleared = 10 + (await phone.texts('StageButton/Standing')).filter((word) => word === 'Cleared').length;
  const tens = before[6].reduce((sum, level) => sum + Math.floor(Number(level.slice(3)) / 10), 0);
  const passive = (5 + 2 * cleared) * (10 + tens) * 360;
  const step = passive < 100_000 ? 100 : 1000;
  await phone.reopenAfter(2 * HOUR);
  await phone.waitFor('OfflineRewardPopup');
  expect(await phone.text('Span')).toBe('The party kept busy for 2h');
  expect(await phone.text('Passive/Value')).toBe(`+${(Math.floor(passive / step) * step) / 1000}K`);
  expect(await phone.text('Battle/Value')).toMatch(/^\+[\d.]+K$/);

  const gold = await phone.text('HUD/Gold');
  await phone.tap('Collect');
  await expect.poll(() => phone.count('OfflineRewardPopup')).toBe(0);
  await phone.reopenAfter(0);
  expect([await phone.text('HUD/Gold'), await phone.count('OfflineRewardPopup')]).toEqual([gold, 0]);
});

test('a finger drags a hero out of the scrolling list to a place', async ({ phone }) => {
  await phone.open(saveWith({ cleared: 46 }));
  await phone.tap('PartyTab');
  await phone.drag('PartyRow/Portrait', 'Place4');
  expect(await phone.pictures('Place4/Face')).toEqual(['portrait_wukong']);
});

test('a player sets a strategy, turns the game to Chinese, and reads the income and the road in it', async ({
  phone,
}) => {
  await phone.open();
  await phone.tap('PartyTab');
  await phone.tap('PartyRow');
  await phone.tap('StrategyButton');
  await phone.tap('opening');
  await phone.tap('StrategyPopup/Close');
  await phone.tap('Close');
  await expect.poll(() => phone.text('PartyRow/Strategy')).toBe('Opening');

  await phone.tap('Settings');
  await phone.tap('Language');
  await phone.tap('Close');
  await expect.poll(() => phone.text('PartyRow/Strategy')).toBe('先声夺人');

  await phone.tap('Purse');
  await expect.poll(() => phone.text('IncomePopup/Total/Value')).toBe('5');
  await phone.tap('Close');

  await phone.tap('RoadTab');
  await phone.tap('Next');
  await expect.poll(() => phone.text('ChapterName')).toBe('第二难 处士坑');
  await phone.tap('StageButton');
  await expect.poll(() => phone.text('MessageToast/Text')).toBe('先通过前面的关卡');
});
