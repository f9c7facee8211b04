import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeSave } from '../../assets/scripts/rules';
import { saveWith, SLOT_A } from './saves';
import { clock, Sitting } from './Sitting';

const other = saveWith({ cleared: 20, gold: 4321 }).get(SLOT_A);

function openSaves(game: Sitting) {
  game.tap('Settings');
  game.tap('Saves');
  game.watch(200);
}

function paste(game: Sitting, text: string) {
  game.tap('Paste');
  game.host.paste(text);
  game.host.frame(0);
}

it('exports the game as it stands, shows an import before it replaces anything, and undoes it', async () => {
  const storage = saveWith({ gold: 777 });
  const game = await Sitting.open({ storage });
  openSaves(game);
  game.tap('Copy');
  expect([decodeSave(game.host.clipboard).save.state, game.shows('NoBackups')]).toEqual([game.state, true]);

  for (const text of [`\uFEFF${other}`, other.replace(/.{60}/g, '$&\r\n'), `  \n${other} \t`]) {
    paste(game, text);
    expect([game.text('gold/Present'), game.text('gold/Incoming')]).toEqual(['777', '4,321']);
    game.tap('Keep');
  }
  expect(game.state.gold).toBe(777);

  paste(game, other);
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
    paste(game, text);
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
  const kept = readFileSync(join(__dirname, '../rules/save/kept/format-2.txt'), 'utf8');
  const old = new Map([[SLOT_A, kept]]);
  clock.now = JSON.parse(kept).savedAt;
  await Sitting.open({ storage: old });
  expect(old.get('westward-idle.backup.migration')).toBe(kept);

  const game = await Sitting.open({ storage: saveWith({ cleared: 400, level: 50 }) });
  const { GlobalThis } = game.host.script('state/GlobalThis');
  GlobalThis.dispatch({ type: 'DismissAwayReport' });
  GlobalThis.dispatch({ type: 'Rebirth' });
  expect(game.state.party[0].level).toBe(1);
  openSaves(game);
  game.tap('SavesPopup/rebirth/Restore');
  await game.travel('Replace');
  expect(game.state.party[0].level).toBe(50);
});

it('reminds the player to export every third day, on coming back', async () => {
  const game = await Sitting.open({ storage: saveWith({}) });
  const reminded = [1, 2, 3, 4].map(() => {
    clock.now += 24 * 3_600_000;
    game.watch(6000);
    game.tap('Collect');
    return game.texts('MessageToast/Text').some((text) => text.includes('exported'));
  });
  expect(reminded).toEqual([false, false, true, false]);
});
