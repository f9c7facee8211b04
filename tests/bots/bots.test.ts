import { TALENTS } from '../../assets/scripts/data/talents';
import { newGame, stateHash } from '../../assets/scripts/rules';
import { placeAtStage } from '../../assets/scripts/rules/engine/game';
import { outfitOf } from '../../assets/scripts/rules/party/warehouse/entries';
import { addItem } from '../../assets/scripts/rules/party/warehouse/stock';
import { newSitting } from '../../assets/scripts/rules/systems/income/income';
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
    const used = ['drops', 'recruited', 'talentsLearned', 'signIns', 'sweeps', 'tasksDone'];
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
  expect(game.state.party.map(({ id }) => id).slice(0, 3)).toEqual(['bajie', 'nezha', 'tang_monk']);
});

it('has the active bot play on when there is nobody to swap out', () => {
  const game = gameAt({ bench: ['nezha'] });
  game.state.road.holding = true;
  runBot(game, 'active', MINUTE);
  expect(game.state.party.map(({ id }) => id)).toEqual(['wukong']);
});

describe('a second visit, with the story and the wilds open,', () => {
  function visited(spanMs: number, stepMs?: number, onlyIdles?: boolean) {
    const game = gameAt({ cleared: 80, stage: 80, party: { wukong: 60 }, rank: 1, holding: true });
    game.state.now = 8 * HOUR - 1000;
    game.state.presence = newSitting(game.state.now);
    placeAtStage(game.state, 80);
    const started = reloaded(game);
    runBot(started, 'casual', spanMs, stepMs, { onlyIdles });
    return started;
  }

  it('is shared between the story and the wilds, and ends on the road', () => {
    const game = visited(5 * MINUTE);
    expect([game.state.story.opened.length > 0, game.state.wilds.trip]).toEqual([true, null]);
    runBot(game, 'casual', 2 * MINUTE);
    expect(game.state.wilds.trip).toMatchObject({ land: 'meadow' });
    runBot(game, 'casual', 2 * MINUTE + 1000);
    expect(game.state.wilds.trip).toBeNull();
  });

  it('comes to the same in small steps, and across a save in the wilds', () => {
    const resumed = reloaded(visited(6 * MINUTE + 500, 333));
    runBot(resumed, 'casual', MINUTE - 500);
    expect(stateHash(resumed.state)).toBe(stateHash(visited(7 * MINUTE).state));
  });

  it('leaves both alone for a bot that only idles', () => {
    const { story, wilds } = visited(7 * MINUTE, Infinity, true).state;
    expect([story.mode, wilds.trip]).toEqual(['main_menu', null]);
  });
});

it('has a bot with a build prefer its companions, its branch and its set to stronger ones', () => {
  const game = gameAt({
    cleared: 100,
    party: { wukong: 1, nezha: 1, tang_monk: 1, hunter_liu: 1, bajie: 1 },
    bench: ['sha_wujing', 'li_jing'],
    holding: true,
  });
  game.state.leader.level = 7;
  for (const item of ['sea_pillar', 'crescent_spade'] as const) addItem(game, { item, count: 1 });
  game.state.now = game.state.presence.incomeAt = HOUR - 1000;
  runBot(game, 'active', 1000, Infinity, { build: 'bulwark' });
  const { party, leader, items } = game.state;
  expect(party.map(({ id }) => id).sort()).toEqual(['bajie', 'li_jing', 'sha_wujing', 'tang_monk', 'wukong']);
  expect(new Set(Object.keys(leader.talents).map((id) => TALENTS[id].branch))).toEqual(new Set(['body']));
  expect(outfitOf(items, party[0].id).map(({ item }) => item)).toContain('crescent_spade');
});

it('has the careless bot train and break through, and leave heroes, gear and talents alone', () => {
  const { party, bench, totals, realm, items } = played('careless', 9 * HOUR).state;
  expect(party.map(({ id }) => id)).toEqual(['wukong', 'tang_monk', 'hunter_liu', 'earth_god', 'bajie']);
  expect([realm.rank, bench.length > 0, totals.talentsLearned, totals.enhanced]).toEqual([1, true, 0, 0]);
  expect(Object.values(items.worn).flat()).toEqual([1, 2]);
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
