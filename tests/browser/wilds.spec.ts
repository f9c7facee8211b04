import { expect } from '@playwright/test';
import { surveyOf } from '../../assets/scripts/rules/systems/wilds/lands';
import { goOut } from '../rules/wilds/outings';
import { saveWith } from '../screen/saves';
import { test } from './Phone';

const RAM = `cloud_ram_${surveyOf('meadow').dens.findIndex(({ kind, at }) => kind === 'cloud_ram' && at.y === 36)}`;

test('gathers, crafts an orb, catches a beast, builds, puts it to work, collects and rides', async ({ phone }) => {
  const held = async (item: string) => (await phone.saved()).items.entries.find((entry) => entry.item === item)?.count;
  const items = { wood: 20, stone: 9, wooden_axe: 1, wooden_pick: 1, knotted_club: 1 };
  await phone.open(
    saveWith({ cleared: 80, level: 70 }, (game) => goOut(game, { at: { x: 19, y: 38 }, team: ['rake_boar'], items })),
  );
  await phone.tap('WildsTab');
  await phone.tap('HomePanel/ToWilds');
  await phone.tap('Pad/Act');
  await phone.watch(5000, 2);

  await phone.tap('Menu/Craft');
  await phone.tap('CraftPopup/wicker_orb/Act');
  await phone.tap('CraftPopup/Close');
  expect([await held('wood'), await held('wicker_orb')]).toEqual([21, 1]);

  await phone.tap(RAM);
  await phone.watch(6000, 2);
  expect(await phone.text('Throw/Caption')).toBe('84%');
  await phone.tap('Pad/Throw');
  await phone.watch(1800, 2);
  expect(await phone.pictures('Member2/Portrait')).toEqual(['portrait_cloud_ram']);

  await phone.tap('Menu/ToBase');
  for (const building of ['shelter', 'lumber_yard']) {
    await phone.tap('Menu/Build');
    await phone.tap(`ListPopup/${building}/Act`);
    await phone.tap('Placing/Put');
  }
  await phone.tap('Menu/WorkersTab');
  await phone.tap('ListPopup/post_lumber_yard/Act');
  await phone.tap('ChoicePopup/cloud_ram/Act');
  await phone.tap('ListPopup/Close');
  await phone.watch(200_000, 2);
  await phone.watch(200_000, 2);
  await phone.tap('Menu/CollectAll');
  expect(await held('wood')).toBeGreaterThan(1);

  await phone.tap('Menu/ToWilds');
  await phone.tap('Pad/Ride');
  expect((await phone.saved()).wilds.trip.hero.riding).toBe(true);
});
