import { decodeSave, stateHash } from '../../assets/scripts/rules';
import { saveWith, SLOT_A, SLOT_B } from './saves';
import { clock, Sitting } from './Sitting';

const HOUR = 3_600_000;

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

describe('coming back', () => {
  it('pays 45,000 for an hour at stage 10, once, and keeps the popup over a reload', async () => {
    const storage = saveWith({ cleared: 10 });
    clock.now += HOUR;
    const first = await Sitting.open({ storage });
    const { gold } = first.state;
    expect([first.text('Span'), first.text('Passive/Value'), first.shows('Limits')]).toEqual([
      'The party kept busy for 1 h',
      '45K',
      false,
    ]);

    const second = await Sitting.open({ storage });
    expect([second.text('Passive/Value'), second.state.gold]).toEqual(['45K', gold]);
    second.tap('TrainAllButton');
    expect(second.state.party[0].level).toBe(1);
    second.tap('Collect');
    expect([second.shows('OfflineRewardPopup'), second.state.gold]).toEqual([false, gold]);
    expect((await Sitting.open({ storage })).shows('OfflineRewardPopup')).toBe(false);
  });

  it('settles a hidden game on showing, over any open popup, and names the limits and the newcomers', async () => {
    const game = await Sitting.open({ storage: saveWith({ cleared: 10, level: 9 }) });
    game.tap('Settings');
    game.host.hide();
    clock.now += 30 * HOUR;
    game.host.show();
    expect([game.text('Passive/Value'), game.shows('Limits'), game.shows('SettingsPopup')]).toEqual([
      '360K',
      true,
      false,
    ]);
    expect(game.text('Joined')).toMatch(/^New companions: Earth God/);
  });

  it('plays a gap of 5 minutes as watched, with no popup, and announces who joined in it', async () => {
    const game = await Sitting.open({ storage: saveWith({ level: 5 }) });
    clock.now += 5 * 60_000;
    game.host.frame(100);
    game.host.frame(100);
    expect([game.shows('OfflineRewardPopup'), game.state.now]).toEqual([false, 300_000]);
    expect(game.text('MessageToast/Text')).toContain('Tripitaka');
  });

  it('carries on from a clock that is set back, paying nothing for the step', async () => {
    const game = await Sitting.open();
    clock.now -= HOUR;
    game.watch(1500);
    expect([game.text('HUD/Gold'), game.shows('OfflineRewardPopup')]).toEqual(['5', false]);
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
    expect(decodeSave(storage.get(SLOT_B)).save.state.gold).toBe(766);
  });

  it('is left alone when it is from a newer version', async () => {
    const storage = saveWith({});
    storage.set(SLOT_A, storage.get(SLOT_A).replace('"version":1', '"version":99'));
    const before = new Map(storage);
    const game = await Sitting.open({ storage });
    expect(game.text('MessageToast/Text')).toContain('newer version (format 99)');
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
    expect([game.text('Level'), game.text('MessageToast/Text')]).toEqual([
      'Lv 2',
      'Cannot save: storage is full or blocked',
    ]);
  });
});
