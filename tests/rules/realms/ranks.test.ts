import { AIDS, RANKS } from '../../../assets/scripts/data/realms';
import { advance, dispatch, stateHash, type Game } from '../../../assets/scripts/rules';
import { addItem, countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { trialWins } from '../../../assets/scripts/rules/systems/realms';
import { kneeOf } from '../../../assets/scripts/rules/systems/training/prices';
import { quoteHero } from '../../../assets/scripts/rules/systems/training/training';
import { gameAt, only, reloaded, stagesStarted, watch } from '../scenario';

const FIVE = (level: number) => ({
  wukong: level,
  tang_monk: level,
  hunter_liu: level,
  earth_god: level,
  bajie: level,
});
const priceOfNext = (game: Game) => quoteHero(game, game.state.party[0], 1).cost;

describe('a breakthrough', () => {
  it('is a fight that moves the knee, ends the aids, and leaves the road where it was', () => {
    const game = gameAt({ stage: 40, rank: 0, party: FIVE(41), holding: true });
    game.state.realm.aids.cores = 2;
    expect([kneeOf(game), priceOfNext(game)]).toEqual([32, 3632]);
    dispatch(game, { type: 'BreakThrough' });
    expect(game.state.realm.rank).toBe(0);

    const events = watch(game, 31_000);
    expect(only('BrokeThrough', events)).toHaveLength(1);
    expect([kneeOf(game), priceOfNext(game), game.state.totals.breakthroughs]).toEqual([42, 1691, 1]);
    expect([stagesStarted(events)[0], game.state.fight.bout]).toEqual([40, null]);
  });

  it('costs nothing when it is lost, makes no wall, and can be tried again at once', () => {
    const game = gameAt({ stage: 5, cleared: 40, rank: 0, party: FIVE(10) });
    const before = JSON.stringify([game.state.items, game.state.realm, game.state.road]);
    dispatch(game, { type: 'BreakThrough' });
    expect(dispatch(game, { type: 'BreakThrough' })).toEqual({ reason: 'bout_under_way' });
    while (game.state.fight.endedAt === null) advance(game, 100);
    expect(JSON.stringify([game.state.items, game.state.realm, game.state.road])).toBe(before);
    expect(dispatch(game, { type: 'BreakThrough' })).toBeUndefined();
  });

  it.each([0, 2, 5, 8, 11, 14, 17, 20, 25, 26, 67])(
    'from rank %i goes the same across a save, and while away',
    (rank) => {
      const [whole, cut] = [0, 1].map(() =>
        gameAt({ stage: 40, rank, party: FIVE(Math.round(RANKS[rank + 1].foeStage * 1.3)) }),
      );
      for (const game of [whole, cut]) for (const type of ['BreakThrough', 'Leave'] as const) dispatch(game, { type });
      advance(whole, 40_000);
      advance(cut, 4321);
      const resumed = reloaded(cut);
      advance(resumed, 40_000 - 4321);
      expect(stateHash(resumed.state)).toBe(stateHash(whole.state));
    },
  );

  it('is judged by trials, which change nothing', () => {
    const [weak, strong] = [20, 50].map((level) => gameAt({ stage: 40, rank: 0, party: FIVE(level) }));
    const before = stateHash(strong.state);
    expect([trialWins(weak), trialWins(strong), stateHash(strong.state)]).toEqual([0, 20, before]);
  });

  it('is refused in the last rank', () => {
    expect(dispatch(gameAt({ stage: 34, rank: 68 }), { type: 'BreakThrough' })).toEqual({ reason: 'last_realm' });
  });

  it('always moves the knee further than all the aids can', () => {
    const aids = AIDS.cores.prices.length + AIDS.pills.prices.length;
    expect(RANKS.slice(1).filter(({ knee }, before) => knee <= RANKS[before].knee + aids)).toEqual([]);
  });
});

describe('aids', () => {
  it('take cores of any kind, more for each level of the knee', () => {
    const game = gameAt({ stage: 34, rank: 0 });
    addItem(game, { item: 'core_lotus_caves', count: 3 });
    addItem(game, { item: 'blank_core', count: 6 });
    const refine = () => dispatch(game, { type: 'RefineCores' });
    expect([refine(), refine(), refine()]).toEqual([
      undefined,
      undefined,
      { reason: 'not_enough_items', item: 'core_tang_frontier', missing: 10 },
    ]);
    expect([kneeOf(game), countOf(game.state, 'core_lotus_caves'), countOf(game.state, 'blank_core')]).toEqual([
      32, 0, 2,
    ]);
  });

  it('take pills three times in a rank', () => {
    const game = gameAt({ stage: 34, rank: 0 });
    addItem(game, { item: 'realm_pill', count: 100 });
    const refusals = [1, 2, 3, 4].map(() => dispatch(game, { type: 'TakePills' }));
    expect([refusals[3], kneeOf(game), countOf(game.state, 'realm_pill')]).toEqual([{ reason: 'aids_spent' }, 33, 91]);
  });
});

it('gives three cores for a first win over a boss, and none for the next', () => {
  const game = gameAt({ stage: 10, party: { wukong: 60 }, holding: true });
  advance(game, 10_000);
  expect(game.state.totals.bossWins).toBeGreaterThan(1);
  expect(countOf(game.state, 'core_tang_frontier')).toBe(3);
});

it('takes gold for incense, each stick dearer and worth 2% attack', () => {
  const game = gameAt({ stage: 34, rank: 0, party: { wukong: 30 }, gold: 5000 });
  const { attack } = game.heroes[0];
  dispatch(game, { type: 'BurnIncense' });
  dispatch(game, { type: 'BurnIncense' });
  expect(game.heroes[0].attack / attack).toBeCloseTo(1.04, 2);
  expect(dispatch(game, { type: 'BurnIncense' })).toEqual({ reason: 'not_enough_gold', missing: 13_000 });
});

it.each(['BreakThrough', 'RefineCores', 'TakePills', 'BurnIncense'] as const)(
  'refuses %s before realms open',
  (type) => {
    expect(dispatch(gameAt({ gold: 1e6 }), { type })).toEqual({ reason: 'feature_closed', feature: 'realms' });
  },
);
