import { DAY_MS } from '../../assets/scripts/data/tuning';
import { decodeSave, encodeSave, exportSave } from '../../assets/scripts/rules';
import { keptText } from '../rules/save/keptSaves';
import { saveWith, SLOT_A, SLOT_B, START } from './saves';
import { clock, Sitting } from './Sitting';

const other = saveWith({ cleared: 20, gold: 4321 }).get(SLOT_A);

function openSaves(game: Sitting) {
  game.tap('Settings');
  game.tap('Saves');
  game.watch(200);
}

it('exports the game as it stands, shows an import before it replaces anything, and undoes it', async () => {
  const storage = saveWith({ gold: 777 });
  const game = await Sitting.open({ storage });
  openSaves(game);
  game.tap('Copy');
  expect(game.host.clipboard).toMatch(/^WestwardIdleV1[0-9A-Za-z]+EndOfWestward1$/);
  expect(decodeSave(game.host.clipboard).save.state).toEqual(game.state);

  const chat = exportSave(decodeSave(other).save).replace(/.{500}/g, '$&\nAnn, 12:03 PM\n> ');
  for (const text of [`\uFEFF${other}`, other.replace(/.{60}/g, '$&\r\n'), chat]) {
    game.paste('Paste', text);
    expect([game.text('gold/Present'), game.text('gold/Incoming')]).toEqual(['777', '4,321']);
    game.tap('Keep');
  }
  expect(game.state.gold).toBe(777);

  game.paste('Paste', other);
  await game.travel('Replace');
  expect([game.state.gold, game.text('MessageToast/Text')]).toEqual([4321, expect.stringContaining('undo')]);

  const reopened = await Sitting.open({ storage });
  expect(reopened.state.gold).toBe(4321);
  openSaves(reopened);
  reopened.tap('replaced/Restore');
  await reopened.travel('Replace');
  expect(reopened.state.gold).toBe(777);
});

it('names what is wrong with a bad import, as text, and changes nothing', async () => {
  const game = await Sitting.open({ storage: saveWith({ gold: 777 }) });
  openSaves(game);
  const marked = saveWith({}, ({ state }) => (state.party[0].strategy = '<br/>')).get(SLOT_A);
  for (const [text, cause] of [
    [other.slice(0, -40), 'cut off'],
    ['hello', 'not a Westward Idle save'],
    [other.padEnd(2_000_000), '1,000,000 characters'],
    [marked, '(&lt;br/&gt;)'],
  ]) {
    game.paste('Paste', text);
    expect([game.text('MessageToast/Text').replaceAll('\n', ' '), game.shows('ReplacePopup')]).toEqual([
      expect.stringContaining(cause),
      false,
    ]);
  }
});

it('asks before starting again, and refuses while the store has no room for the old game', async () => {
  const items = saveWith({ cleared: 20 });
  let full = true;
  const setItem = (key, text) => (full && key.includes('replaced') ? undefined : items.set(key, text));
  const game = await Sitting.open({ storage: { getItem: (key) => items.get(key), setItem, removeItem() {} } });
  openSaves(game);
  game.tap('Reset');
  game.tap('Replace');
  expect([game.text('MessageToast/Text'), game.state.road.highestStage]).toEqual([
    expect.stringContaining('too full'),
    20,
  ]);
  full = false;
  await game.travel('Replace');
  expect([game.state.road.highestStage, game.shows('HUD')]).toEqual([0, true]);
});

it("sets a newer version's save aside when the player starts again, and saves from then on", async () => {
  const newer = other.replace('"version":3', '"version":99');
  const storage = new Map([[SLOT_A, newer]]);
  const game = await Sitting.open({ storage });
  game.tap('MoreSaves');
  game.tap('Reset');
  await game.travel('Replace');
  expect([storage.get('westward-idle.set-aside.1'), decodeSave(storage.get(SLOT_A)).version]).toEqual([newer, 3]);
});

it('keeps the save as it was before a migration and before a rebirth, and restores the latter', async () => {
  const kept = keptText('format-2');
  const old = new Map([[SLOT_A, kept]]);
  clock.now = JSON.parse(kept).savedAt;
  await Sitting.open({ storage: old });
  expect(old.get('westward-idle.backup.migration')).toBe(kept);

  const game = await Sitting.open({ storage: saveWith({ cleared: 400, level: 50 }) });

  game.store.dispatch({ type: 'DismissAwayReport' });
  game.store.dispatch({ type: 'Rebirth' });
  expect(game.state.road.reached).toBe(0);
  openSaves(game);
  game.tap('SavesPopup/rebirth/Restore');
  await game.travel('Replace');
  expect(game.state.party[0].level).toBe(50);
});

function fileOf(cleared: number, daysOld: number, serial = 1) {
  const { state } = decodeSave(saveWith({ cleared, stage: 1 }).get(SLOT_A)).save;
  state.road.holding = true;
  return encodeSave({ serial, savedAt: START - daysOld * DAY_MS, state });
}

function comeBack(game: Sitting) {
  game.watchUntil(() => game.shows('OfflineRewardPopup'));
  game.tap('Collect');
}

async function importFile(game: Sitting, text: string) {
  openSaves(game);
  game.paste('Paste', text);
  await game.travel('Replace');
}

it('gives the real game back after a file 7 days old and one 3 days old were imported', async () => {
  const game = await Sitting.open({ storage: new Map([[SLOT_A, fileOf(200, 0)]]) });
  for (const file of [fileOf(20, 7), fileOf(50, 3)]) {
    await importFile(game, file);
    comeBack(game);
  }
  openSaves(game);
  expect([game.text('furthest/Name'), game.shows('SavesPopup/hour')]).toEqual(['Furthest earlier game', false]);
  game.tap('SavesPopup/furthest/Restore');
  await game.travel('Replace');
  expect(game.state.road.highestStage).toBe(200);
});

it("keeps the player's own game through eight imports of other people's, all further on", async () => {
  const game = await Sitting.open({ storage: new Map([[SLOT_A, fileOf(30, 0)]]) });
  for (const cleared of [100, 800, 200, 300, 400, 500, 600, 700]) await importFile(game, fileOf(cleared, 0));
  openSaves(game);
  game.tap('SavesPopup/furthest/Restore');
  expect(game.text('stage/Incoming')).toBe('Boss 80');
  game.tap('Keep');
  game.tap('SavesPopup/earlier/Restore');
  await game.travel('Replace');
  expect(game.state.road.highestStage).toBe(30);
});

describe('with both slots cut off', () => {
  const torn = [fileOf(90, 0, 50).slice(0, 900), fileOf(90, 0, 51).slice(0, 700)];
  const storageWith = (backups: Record<string, string>) =>
    new Map([
      [SLOT_A, torn[0]],
      [SLOT_B, torn[1]],
      ...Object.entries(backups).map(([kind, text]) => [`westward-idle.backup.${kind}`, text] as const),
    ]);

  it('resumes from the best backup, says so, and still plays that game the next day', async () => {
    const storage = storageWith({
      day: fileOf(40, 0, 10),
      'day.next': fileOf(60, 0, 20),
      hour: fileOf(70, 0, 30),
      'hour.next': fileOf(80, 0, 40),
    });
    const game = await Sitting.open({ storage });
    expect([game.text('TroublePopup/Title'), game.text('TroublePopup/Detail')]).toEqual([
      'Back from a backup',
      'Resumed from: Hourly backup (Boss 8, just now)',
    ]);
    clock.now += DAY_MS;
    const later = await Sitting.open({ storage });
    comeBack(later);
    expect([later.state.road.highestStage, later.shows('TroublePopup')]).toEqual([80, false]);
  });

  it('says so after the welcome back, and resumes the game that was being played, not one given up', async () => {
    const game = await Sitting.open({ storage: storageWith({ replaced: fileOf(500, 2, 9), hour: fileOf(70, 1, 30) }) });
    comeBack(game);
    expect([game.state.road.highestStage, game.text('TroublePopup/Title')]).toEqual([70, 'Back from a backup']);
  });

  it('lists what was set aside, and exports it as it was found', async () => {
    const game = await Sitting.open({ storage: storageWith({}) });
    openSaves(game);
    expect(game.texts('set_aside/Summary')).toEqual(['the save is cut off', 'the save is cut off']);
    game.tap('SavesPopup/set_aside/Restore');
    expect(game.host.clipboard).toBe(torn[0]);
  });
});

it('reminds the player to export every third day, on coming back', async () => {
  const game = await Sitting.open({ storage: saveWith({}) });
  const reminded = [1, 2, 3, 4].map(() => {
    clock.now += DAY_MS;
    game.watch(6000);
    game.tap('Collect');
    return game.texts('MessageToast/Text').some((text) => text.includes('exported'));
  });
  expect(reminded).toEqual([false, false, true, false]);
});
