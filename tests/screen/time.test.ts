import { DAY_MS } from '../../assets/scripts/data/tuning';
import { catchUp, createGame, decodeSave, type GameState } from '../../assets/scripts/rules';
import { HOUR, MINUTE } from '../rules/scenario';
import { saveWith, SLOT_A, START } from './saves';
import { clock, Sitting } from './Sitting';

const gains = ({ now, gold, totals, awayReport }: GameState) => ({ now, gold, totals, awayReport });

/** What one unbroken gap gives. */
function settled(storage: Map<string, string>, gapMs: number) {
  const { state } = decodeSave(storage.get(SLOT_A)).save;
  catchUp(createGame(state), gapMs);
  return gains(state);
}

/** A slow phone on which no time passes: the clock runs on, 20 ms a look, only for the catch-up's budget. */
function slowDown() {
  let looks = 0;
  jest
    .spyOn(Date, 'now')
    .mockImplementation(() => clock.now + (new Error().stack.includes('playSliceTo') ? looks++ * 20 : 0));
}

describe('coming back', () => {
  it('pays 45,000 for an hour at stage 10, once, and keeps the popup over a reload', async () => {
    const storage = saveWith({ cleared: 10 });
    clock.now += HOUR;
    const first = await Sitting.open({ storage });
    const { gold } = first.state;
    expect([first.text('Span'), first.text('Passive/Value'), first.shows('Limits')]).toEqual([
      'The party kept busy for 1h',
      '+45K',
      false,
    ]);

    const second = await Sitting.open({ storage });
    expect([second.text('Passive/Value'), second.state.gold]).toEqual(['+45K', gold]);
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
      '+360K',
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
    expect(game.toasts).toEqual([
      'Bag: Monsters drop things. Tap one, and wear it',
      'Tripitaka joins the party',
      'Hunter Liu joins the party',
    ]);
  });

  it('carries on from a clock that slips back 3 s, paying nothing for the step', async () => {
    const game = await Sitting.open();
    clock.now -= 3000;
    game.watch(1500);
    expect([game.text('HUD/Gold'), game.shows('OfflineRewardPopup')]).toEqual(['5', false]);
  });

  it('counts a hidden tab as one absence, though its timers fire all the while', async () => {
    const storage = saveWith({ cleared: 10 });
    const expected = settled(storage, HOUR);
    const game = await Sitting.open({ storage });
    game.host.hide();
    for (let minute = 0; minute < 60; minute++) {
      clock.now += MINUTE;
      game.host.frame(MINUTE);
    }
    game.host.show();
    expect(gains(game.state)).toEqual(expected);
  });

  it('plays a tab that is slowed to a tick a minute, and never told that it is hidden, as watched', async () => {
    const game = await Sitting.open({ storage: saveWith({ cleared: 10 }) });
    for (let minute = 0; minute < 60; minute++) {
      clock.now += MINUTE;
      game.watch(50);
    }
    game.watch(1000);
    expect([game.state.now, game.state.awayReport]).toEqual([HOUR + 4000, null]);
  });

  it('settles the time that a locked phone never announced before the first tap takes effect', async () => {
    const game = await Sitting.open({ storage: saveWith({ cleared: 10, gold: 100 }) });
    const expected = settled(saveWith({ cleared: 10, gold: 100 }), HOUR);
    clock.now += HOUR;
    game.tap('TrainButton');
    expect([game.state.awayReport, game.state.gold]).toEqual([expected.awayReport, expected.gold - 11]);
  });

  it.each([
    ['left alone', () => undefined],
    ['hidden', (game) => (game.host.hide(), game.host.show())],
    ['killed', (game, storage) => Sitting.open({ storage })],
    ['hidden and then killed', (game, storage) => (game.host.hide(), Sitting.open({ storage }))],
  ])('shows its progress on a slow phone, takes no tap, and pays once when %s half way', async (_, interrupt) => {
    const storage = saveWith({ cleared: 10, gold: 100 });
    const expected = settled(storage, 2 * HOUR);
    clock.now += 2 * HOUR;
    slowDown();
    const first = await Sitting.open({ storage });
    first.tap('TrainButton');
    expect(first.progress('Counted')).toBeGreaterThan(0);

    const game = (await interrupt(first, storage)) ?? first;
    for (let frame = 0; frame < 100; frame++) game.host.frame(0);
    game.host.frame(500);
    expect([gains(game.state), game.shows('CatchingUp'), game.shows('Collect')]).toEqual([expected, false, true]);
  });

  it('pays one capped absence for a clock a year ahead, and locks nobody out when it is put right', async () => {
    const storage = saveWith({ cleared: 30 });
    clock.now += 365 * DAY_MS;
    const ahead = await Sitting.open({ storage });
    ahead.tap('Collect');
    const { gold, now } = ahead.state;

    clock.now = START;
    const right = await Sitting.open({ storage });
    expect([now, right.state.now, right.state.gold]).toEqual([3 * DAY_MS, 3 * DAY_MS, gold]);
    clock.now += HOUR;
    right.watch(100);
    expect([right.text('Span'), right.state.daily.signedIn]).toEqual(['The party kept busy for 1h', false]);
  });
});

describe('the calendar', () => {
  // Each begins at 23:00 UTC. Offsets are minutes behind UTC, as getTimezoneOffset gives them.
  it.each([
    ['midnight passes', [0, 0], HOUR, 1],
    ['midnight has not quite come', [0, 0], HOUR - MINUTE, 0],
    ['midnight passes in London, and not in Beijing', [-480, -480], HOUR, 0],
    ['the clocks go forward', [300, 240], HOUR, 0],
    ['the clocks go back', [240, 300], HOUR, 0],
    ['a flight east crosses midnight', [0, -120], 30 * MINUTE, 1],
    ['a flight east and back again crosses one midnight three times', [0, -120, 0, -120], 30 * MINUTE, 1],
  ])('plays real time only, and begins each day once, when %s', async (_, [first, ...later], spanMs, newDays) => {
    const offset = jest.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValue(first);
    clock.now += 14 * HOUR;
    const game = await Sitting.open();
    const before = game.state.daily.daysBegun.length;
    clock.now += spanMs;
    for (const minutes of later) {
      offset.mockReturnValue(minutes);
      game.host.hide();
      game.host.show();
    }
    offset.mockRestore();
    expect([game.state.now, game.state.daily.daysBegun.length - before]).toEqual([spanMs, newDays]);
  });
});
