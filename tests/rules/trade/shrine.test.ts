import fc from 'fast-check';
import { dispatch } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { isStageOpen } from '../../../assets/scripts/rules/systems/road/locks';
import { offerOf, type BuyAmount } from '../../../assets/scripts/rules/systems/trade/shrine';
import { gameAt, reloaded, saveOf } from '../scenario';

it.each([
  [60, 540_000, 1_944_000],
  [400, 24_000_000, 86_400_000],
])('at stage %i, asks %i for a pill and %i for a token', (cleared, pill, token) => {
  const { state } = gameAt({ cleared });
  expect([offerOf(state, 'realm_pill').price, offerOf(state, 'recruit_token').price]).toEqual([pill, token]);
});

it('sells ten at ten times the price', () => {
  const game = gameAt({ cleared: 60, gold: 100_000 });
  dispatch(game, { type: 'Buy', item: 'iron_bun', amount: 10 });
  expect([countOf(game.state, 'iron_bun'), game.state.gold, game.state.totals.bought]).toEqual([10, 20_000, 10]);
});

it('charges for the maximum exactly what single taps cost', () => {
  const property = fc.property(fc.integer({ min: 60, max: 200 }), fc.nat(2_000_000), (cleared, gold) => {
    const [atOnce, singly] = [gameAt({ cleared, gold }), gameAt({ cleared, gold })];
    dispatch(atOnce, { type: 'Buy', item: 'forge_stone', amount: 'max' });
    while (!dispatch(singly, { type: 'Buy', item: 'forge_stone', amount: 1 }));
    expect(saveOf(atOnce)).toBe(saveOf(singly));
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

it('sells 9,999 at most, so that a huge purse still makes a save that loads', () => {
  const game = gameAt({ cleared: 60, gold: 1e300 });
  dispatch(game, { type: 'Buy', item: 'forge_stone', amount: 'max' });
  expect(countOf(reloaded(game).state, 'forge_stone')).toBe(9999);
});

it('sells one pass, to the next region only, and it opens the road', () => {
  const game = gameAt({ stage: 90, cleared: 90, gold: 1e9 });
  expect(isStageOpen(game.state, 91)).toBe(false);
  expect(dispatch(game, { type: 'Buy', item: 'pass_lotus_caves', amount: 1 })).toEqual({ reason: 'not_on_offer' });
  dispatch(game, { type: 'Buy', item: 'pass_flowing_sands', amount: 10 });
  expect([countOf(game.state, 'pass_flowing_sands'), game.state.gold]).toEqual([1, 992_706_400]);
  expect(isStageOpen(game.state, 91)).toBe(true);
  expect(dispatch(game, { type: 'Buy', item: 'pass_flowing_sands', amount: 1 })).toEqual({ reason: 'not_on_offer' });
});

it.each([
  [59, 'iron_bun', 1, { reason: 'feature_closed', feature: 'shrine' }],
  [90, 'grape_wine', 1, { reason: 'not_on_offer' }],
  [91, 'grape_wine', 'max', { reason: 'not_enough_gold', missing: 850_000 }],
  [60, 'iron_bun', 10, { reason: 'not_enough_gold', missing: 30_000 }],
  [60, 'iron_bun', -1, { reason: 'not_on_offer' }],
  [60, 'iron_bun', 0.5, { reason: 'not_on_offer' }],
] as const)('at stage %i, refuses %s × %s and changes nothing', (cleared, item, amount, refusal) => {
  const game = gameAt({ cleared, gold: 50_000 });
  const before = saveOf(game);
  expect(dispatch(game, { type: 'Buy', item, amount: amount as BuyAmount })).toEqual(refusal);
  expect(saveOf(game)).toBe(before);
});
