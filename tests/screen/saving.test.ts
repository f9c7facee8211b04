import { decodeSave, encodeSave, stateHash } from '../../assets/scripts/rules';
import { saveWith, SLOT_A, SLOT_B } from './saves';
import { clock, Sitting } from './Sitting';
import { boxOf, part } from './tour/boxes';

describe('autosave', () => {
  it('keeps a purchase when the game is killed right after it', async () => {
    const storage = saveWith({ gold: 100 });
    (await Sitting.open({ storage })).tap('TrainButton');
    const game = await Sitting.open({ storage });
    expect([game.text('Level'), game.text('HUD/Gold')]).toEqual(['Lv 2', '89']);
  });

  it('writes every 10 s, to the two slots in turn', async () => {
    const storage = new Map();
    const game = await Sitting.open({ storage });
    game.watch(9000);
    expect(storage.size).toBe(0);
    game.watch(22_000);
    expect([SLOT_A, SLOT_B].map((slot) => decodeSave(storage.get(slot)).save.serial)).toEqual([3, 2]);
  });

  it('writes once on opening, even after an absence', async () => {
    const storage = saveWith({});
    clock.now += 3_600_000;
    await Sitting.open({ storage });
    expect([SLOT_A, SLOT_B].map((slot) => decodeSave(storage.get(slot)).save.serial)).toEqual([1, 2]);
  });

  it('writes on hiding, in the middle of a fight', async () => {
    const storage = new Map();
    const game = await Sitting.open({ storage });
    game.watch(2345);
    game.host.hide();
    expect(decodeSave(storage.get(SLOT_A)).save.state.now).toBe(2345);
    const hash = stateHash(game.state);
    expect(stateHash((await Sitting.open({ storage })).state)).toBe(hash);
  });
});

describe('a save that cannot be used', () => {
  it('is set aside when torn, and the other slot is played', async () => {
    const storage = saveWith({ gold: 777 });
    const torn = storage.get(SLOT_A).slice(0, 200);
    storage.set(SLOT_B, torn);
    const game = await Sitting.open({ storage });
    expect(game.text('HUD/Gold')).toBe('777');
    expect(game.text('MessageToast/Text')).toContain('the save is cut off');
    game.tap('TrainButton');
    expect(storage.get('westward-idle.set-aside.1')).toBe(torn);
    expect(decodeSave(storage.get(SLOT_B)).save.state.gold).toBe(777);
  });

  it('is left alone when it is from a newer version', async () => {
    const storage = saveWith({});
    storage.set(SLOT_A, storage.get(SLOT_A).replace('"version":3', '"version":99'));
    const before = new Map(storage);
    const game = await Sitting.open({ storage });
    expect(game.text('TroublePopup/Detail')).toContain('newer version (format 99)');
    game.watch(21_000);
    game.host.hide();
    expect(storage).toEqual(before);
  });

  it.each([
    [
      'full',
      () => {
        throw new Error('QuotaExceededError');
      },
    ],
    ['blocked', () => undefined],
  ])('does not stop the game when storage is %s, and says so', async (_, setItem) => {
    const game = await Sitting.open({ storage: { getItem: () => undefined, setItem, removeItem: () => undefined } });
    game.watch(3100);
    game.tap('TrainButton');
    expect(game.text('TroublePopup/Detail')).toBe('Cannot save: storage is full or blocked');
    game.tap('Copy');
    expect(decodeSave(game.host.clipboard).save.state.party[0].level).toBe(2);
    game.tap('GoOn');
    game.watch(11_000);
    expect([game.shows('TroublePopup'), game.state.now]).toEqual([false, 14_100]);
  });

  it('is played without an item that this version does not know, which stays in every later write', async () => {
    const storage = saveWith({ gold: 100 }, ({ state }) => (state.items.entries[0].item = 'later_item'));
    const game = await Sitting.open({ storage });
    expect(game.text('MessageToast/Text')).toMatch(/does not know: <color=#\w+>1</);
    game.tap('TrainButton');
    expect([SLOT_A, SLOT_B].map((slot) => decodeSave(storage.get(slot)).save.unknown[0].id)).toEqual([
      'later_item',
      'later_item',
    ]);
  });
});

describe('with storage full', () => {
  async function fillUp(options = {}) {
    const items = saveWith({ cleared: 200, gold: 100 });
    const disk = { isFull: true };
    const setItem = (key, text) => disk.isFull || items.set(key, text);
    const game = await Sitting.open({
      storage: { getItem: (key) => items.get(key), setItem, removeItem() {} },
      ...options,
    });
    game.tap('GoOn');
    return { game, disk };
  }

  it.each([
    ['Main', []],
    ['Story', ['StoryTab', 'StoryPanel/Enter']],
    ['Wilds', ['WildsTab', 'ToWilds']],
    ['Base', ['WildsTab', 'ToBase']],
  ])('a banner stays above the %s scene, which keeps its height, and leads to the export', async (scene, taps) => {
    const { game } = await fillUp({ width: 720, height: 1280 });
    for (const tap of taps) await game.travel(tap);
    game.watch(11_000);
    const [banner, content] = [boxOf(game.all('Unsaved')[0]), boxOf(part('Content'))];
    const sizes = [banner.top - banner.bottom, banner.bottom - content.top, content.top - content.bottom];
    expect([game.sceneName, ...sizes.map((size) => Math.abs(Math.round(size)))]).toEqual([scene, 88, 0, 1280]);
    game.tap('Unsaved');
    game.tap('Copy');
    expect(decodeSave(game.host.clipboard).save.state.now).toBe(11_000);
  });

  it('the banner goes at the first save that is stored', async () => {
    const { game, disk } = await fillUp();
    expect(game.text('Unsaved/Caption')).toBe('Your game is not being saved. Tap to export it');
    disk.isFull = false;
    game.watch(11_000);
    expect([game.shows('Unsaved'), part('Content').parent.getComponent('cc.Widget').top]).toEqual([false, 0]);
  });

  it('carrying on after an error keeps the play that could not be stored', async () => {
    const { game } = await fillUp();
    game.tap('TrainButton');
    game.store.stop({ cause: 'error', message: 'An example' });
    await game.travel('GoOn');
    expect(game.state.party[0].level).toBe(2);
  });
});

it('stops when a second tab has written, says so, and takes the game back at a tap', async () => {
  const storage = saveWith({ gold: 100 });
  const game = await Sitting.open({ storage });
  const { state, savedAt } = decodeSave(storage.get(SLOT_B)).save;
  storage.set(SLOT_A, encodeSave({ serial: 3, savedAt, state: { ...state, gold: 5000 } }));
  const before = new Map(storage);
  game.tap('TrainButton');
  game.watch(11_000);
  expect([game.text('TroublePopup/Title'), game.shows('HUD'), storage]).toEqual(['Two Monkeys', false, before]);

  await game.travel('GoOn');
  expect([game.shows('HUD'), game.state.now, game.state.gold > 5000]).toEqual([true, 11_000, true]);
});

it.each([
  ['a rule throws', (game) => (game.state.fight = null), 'TypeError'],
  ['the state goes wrong', (game) => (game.state.gold = NaN), 'bad value at gold'],
  ['a component throws', (game) => game.host.reportUncaught(new Error('No such picture')), 'No such picture'],
])('halts when %s, writes nothing, exports the last good save and carries on from it', async (_, spoil, detail) => {
  jest.spyOn(console, 'error').mockImplementation(() => undefined);
  const storage = saveWith({ gold: 777 });
  const game = await Sitting.open({ storage });
  const before = new Map(storage);
  spoil(game);
  clock.now += 1000;
  game.host.hide();
  game.host.show();
  game.watch(11_000);
  expect(game.text('TroublePopup/Detail')).toContain(detail);
  game.tap('Copy');
  expect([decodeSave(game.host.clipboard).save.state.gold, storage]).toEqual([777, before]);

  await game.travel('GoOn');
  expect([game.shows('HUD'), game.state.now]).toEqual([true, 12_000]);
});
