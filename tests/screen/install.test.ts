import { decodeSave } from '../../assets/scripts/rules';
import { HOUR_MS } from '../../assets/scripts/data/tuning';
import { saveWith } from './saves';
import { clock, Sitting } from './Sitting';

async function openInSafari(storage: Map<string, string>) {
  const game = await Sitting.open({ storage });
  jest.spyOn(game.host.script('state/platform'), 'storageExpires').mockReturnValue(true);
  return game;
}

it('tells a player on Safari how to keep the save, with the save at hand, until they have read it', async () => {
  const storage = saveWith({ cleared: 10, level: 7 });
  let game = await openInSafari(storage);
  game.watch(2000);
  expect(game.shows('InstallPopup')).toBe(true);

  clock.now += HOUR_MS;
  game.watchUntil(() => game.shows('OfflineRewardPopup'));
  game.watch(2000);
  expect(game.shows('InstallPopup')).toBe(false);
  game.tap('Collect');
  game.watch(3000);
  game.tap('InstallPopup/Copy');
  await game.host.settle();
  expect(decodeSave(game.host.clipboard).save.state.party[0].level).toBe(7);
  game.watch(1000);
  game.tap('InstallPopup/Done');
  game.watch(2000);
  expect(game.shows('InstallPopup')).toBe(false);

  game = await openInSafari(storage);
  game.watch(2000);
  expect(game.shows('InstallPopup')).toBe(false);
});

it('says nothing of it over another popup, in a new game, or where the save is safe', async () => {
  const busy = await openInSafari(saveWith({ cleared: 10 }));
  busy.tap('Settings');
  busy.watch(2000);
  expect([busy.shows('SettingsPopup'), busy.shows('InstallPopup')]).toEqual([true, false]);

  for (const open of [() => openInSafari(new Map()), () => Sitting.open({ storage: saveWith({ cleared: 10 }) })]) {
    const game = await open();
    game.watch(2000);
    expect(game.shows('InstallPopup')).toBe(false);
  }
});
