import { newGame, stateHash } from '../../assets/scripts/rules';
import { BOT_NAMES, runBot, type BotName } from '../../tools/bots';
import { gameAt, HOUR, MINUTE, reloaded } from '../rules/scenario';

function played(bot: BotName, spanMs: number, seed = 1, stepMs?: number) {
  const game = newGame(seed);
  runBot(game, bot, spanMs, stepMs);
  return game;
}

describe.each(BOT_NAMES)('the %s bot', (bot) => {
  // Long enough for the casual bot to have left.
  const spanMs = 12 * MINUTE + 345;
  const whole = stateHash(played(bot, spanMs).state);

  it.each([7, 333, 1000, 77_777])('reaches the same state in steps of %i ms', (stepMs) => {
    expect(stateHash(played(bot, spanMs, 1, stepMs).state)).toBe(whole);
  });

  it.each([0, 61_234, 10 * MINUTE, 11 * MINUTE + 1])(
    'reaches the same state when saved and loaded at %i ms',
    (atMs) => {
      const resumed = reloaded(played(bot, atMs));
      runBot(resumed, bot, spanMs - atMs);
      expect(stateHash(resumed.state)).toBe(whole);
    },
  );
});

describe.each([1, 2, 3])('the active bot, from seed %i,', (seed) => {
  it('buys an upgrade within 15 s', () => {
    expect(played('active', 15_000, seed).state.party[0].level).toBeGreaterThan(1);
  });

  it('has a companion within 2 minutes', () => {
    expect(played('active', 2 * MINUTE, seed).state.party.length).toBeGreaterThan(1);
  });

  it('beats the first boss within 5 minutes', () => {
    expect(played('active', 5 * MINUTE, seed).state.road.highestStage).toBeGreaterThanOrEqual(10);
  });

  it('breaks through, and uses every system that is open, within an hour', () => {
    const { realm, totals } = played('active', HOUR, seed).state;
    const used = ['drops', 'sold', 'enhanced', 'recruited', 'talentsLearned', 'signIns', 'sweeps', 'tasksDone'];
    expect(realm.rank).toBeGreaterThan(0);
    expect(used.filter((id) => totals[id] === 0)).toEqual([]);
  });
});

it('has the active bot field a harder hitter from the bench, and keep its healer', () => {
  const game = gameAt({
    party: { wukong: 1, earth_god: 1, tang_monk: 1, hunter_liu: 1, bajie: 1 },
    bench: ['nezha'],
    holding: true,
  });
  runBot(game, 'active', MINUTE);
  expect(game.state.party.map(({ id }) => id).slice(0, 3)).toEqual(['wukong', 'nezha', 'tang_monk']);
});

it('has the active bot play on when there is nobody to swap out', () => {
  const game = gameAt({ bench: ['nezha'] });
  game.state.road.holding = true;
  runBot(game, 'active', MINUTE);
  expect(game.state.party.map(({ id }) => id)).toEqual(['wukong']);
});

it('has the "none" bot spend nothing', () => {
  const { gold, totals } = played('none', 10 * MINUTE).state;
  expect(gold).toBe(totals.battleGold + totals.passiveGold);
});

it('has the casual bot play for 10 minutes in each 8 hours', () => {
  const game = newGame(1);
  const presences = [599_000, 1000, 28_199_000, 1000].map((spanMs) => {
    runBot(game, 'casual', spanMs);
    return game.state.presence.kind;
  });
  expect(presences).toEqual(['sitting', 'absence', 'absence', 'sitting']);
});

it("has another bot come back first when it takes over the casual bot's save", () => {
  const game = played('casual', 20 * MINUTE);
  runBot(game, 'none', 1000);
  expect(game.state).toMatchObject({ presence: { kind: 'sitting' }, awayReport: { awayMs: 600_000 } });
});
