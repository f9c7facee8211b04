import { dispatch } from '../../../assets/scripts/rules';
import { addItem, countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { hasFreshRecipe } from '../../../assets/scripts/rules/systems/trade/forge';
import { gameAt, saveOf } from '../scenario';

function smithy({ cleared = 100, gold = 50_000, sinew = 5 } = {}) {
  const game = gameAt({ cleared, gold });
  addItem(game, { item: 'iron_sand', count: 25 });
  addItem(game, { item: 'beast_sinew', count: sinew });
  return game;
}

it('takes the materials and the gold, and gives the item', () => {
  const game = smithy();
  expect(dispatch(game, { type: 'Craft', recipe: 'black_tassel' })).toBeUndefined();
  const { state } = game;
  expect([countOf(state, 'iron_sand'), countOf(state, 'beast_sinew'), countOf(state, 'black_tassel')]).toEqual([
    15, 0, 1,
  ]);
  expect([state.gold, state.totals.crafted]).toEqual([10_000, 1]);
});

it('makes forge stones five at a time', () => {
  const game = smithy();
  dispatch(game, { type: 'Craft', recipe: 'forge_stone' });
  expect(countOf(game.state, 'forge_stone')).toBe(5);
});

it.each([
  [{ cleared: 99 }, 'black_tassel', { reason: 'feature_closed', feature: 'forge' }],
  [{ cleared: 180 }, 'cloud_silk', { reason: 'recipe_unknown' }],
  [{ cleared: 181 }, 'cloud_silk', { reason: 'not_enough_items', item: 'beast_sinew', missing: 3 }],
  [{ gold: 39_999 }, 'black_tassel', { reason: 'not_enough_gold', missing: 1 }],
] as const)('with %j, refuses %s and changes nothing', (setting, recipe, refusal) => {
  const game = smithy(setting);
  const before = saveOf(game);
  expect(dispatch(game, { type: 'Craft', recipe })).toEqual(refusal);
  expect(saveOf(game)).toBe(before);
});

it('calls for attention only while it can make something wearable that is not yet owned', () => {
  const game = smithy({ gold: 100_000, sinew: 10 });
  expect(hasFreshRecipe(game.state)).toBe(true);
  dispatch(game, { type: 'Craft', recipe: 'black_tassel' });
  expect(hasFreshRecipe(game.state)).toBe(false);
});
