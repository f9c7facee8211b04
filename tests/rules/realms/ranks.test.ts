import { RANKS } from '../../../assets/scripts/data/realms';
import { advance, dispatch } from '../../../assets/scripts/rules';
import { addItem, countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { gameAt } from '../scenario';

it('stops training at the cap until a breakthrough, paid in cores, raises it', () => {
  const game = gameAt({ stage: 34, rank: 0, party: { wukong: 29 }, gold: 1e6 });
  dispatch(game, { type: 'TrainParty', amount: 'max' });
  expect(game.state.party[0].level).toBe(30);
  expect(dispatch(game, { type: 'TrainParty', amount: 1 })).toEqual({ reason: 'level_cap' });

  addItem(game, { item: 'core_tang_frontier', count: 4 });
  expect(dispatch(game, { type: 'BreakThrough' })).toEqual({
    reason: 'not_enough_items',
    item: 'core_tang_frontier',
    missing: 2,
  });
  addItem(game, { item: 'core_tang_frontier', count: 3 });
  dispatch(game, { type: 'BreakThrough' });
  dispatch(game, { type: 'TrainParty', amount: 'max' });
  expect([game.state.party[0].level, countOf(game.state, 'core_tang_frontier')]).toEqual([55, 1]);
});

it('has 27 ranks, the last capping levels near 1000, and none beyond', () => {
  expect([RANKS.length, RANKS[26].levelCap]).toEqual([27, 1020]);
  expect(dispatch(gameAt({ stage: 34 }), { type: 'BreakThrough' })).toEqual({ reason: 'last_realm' });
});

it('gives three cores for a first win over a boss, and none for the next', () => {
  const game = gameAt({ stage: 10, party: { wukong: 60 }, holding: true });
  advance(game, 10_000);
  expect(game.state.totals.bossWins).toBeGreaterThan(1);
  expect(countOf(game.state, 'core_tang_frontier')).toBe(3);
});

it('takes gold for incense at the cap, each stick dearer and worth 2% attack', () => {
  const game = gameAt({ stage: 34, rank: 0, party: { wukong: 30 }, gold: 5000 });
  const { attack } = game.heroes[0];
  dispatch(game, { type: 'BurnIncense' });
  dispatch(game, { type: 'BurnIncense' });
  expect(game.heroes[0].attack / attack).toBeCloseTo(1.04, 2);
  expect(dispatch(game, { type: 'BurnIncense' })).toEqual({ reason: 'not_enough_gold', missing: 13_000 });
});

it.each(['BreakThrough', 'BurnIncense'] as const)('refuses %s before realms open', (type) => {
  expect(dispatch(gameAt({ gold: 1e6 }), { type })).toEqual({ reason: 'feature_closed', feature: 'realms' });
});
