import { advance, dispatch } from '../../../assets/scripts/rules';
import { addDrop } from '../../../assets/scripts/rules/systems/items/autoSell';
import { lotsWorth, spareLots, valuablesWorth } from '../../../assets/scripts/rules/systems/items/selling';
import { HOUR } from '../scenario';
import { gameWith, putOn, stacks, stock, uidOf } from './bag';

describe('selling', () => {
  it('sells some of an entry, and then the rest', () => {
    const game = gameWith({ straw_hat: 5 });
    const uid = uidOf(game, 'straw_hat');
    dispatch(game, { type: 'SellItem', uid, count: 2 });
    expect([stacks(game, 'straw_hat'), game.state.gold]).toEqual([['3'], 800]);
    dispatch(game, { type: 'SellItem', uid, count: 3 });
    expect([stacks(game, 'straw_hat'), game.state.gold, game.state.totals.sold]).toEqual([[], 2000, 5]);
  });

  it.each([
    ['straw_hat', 0, 'bad_item_count'],
    ['straw_hat', 1.5, 'bad_item_count'],
    ['straw_hat', 3, 'not_enough_items'],
    ['tiger_fork', 1, 'item_worn'],
    ['red_coral', 1, 'item_locked'],
    ['realm_pill', 1, 'not_for_sale'],
  ] as const)('refuses %s × %d: %s', (item, count, reason) => {
    const game = gameWith({ straw_hat: 2, tiger_fork: 1, red_coral: 1, realm_pill: 1 });
    putOn(game, 'nezha', 'tiger_fork');
    dispatch(game, { type: 'LockItem', uid: uidOf(game, 'red_coral'), locked: true });
    expect(dispatch(game, { type: 'SellItem', uid: uidOf(game, item), count })).toMatchObject({ reason });
  });

  it('sells every valuable that is not locked', () => {
    const game = gameWith({ copper_string: 2, crystal_shard: 1, red_coral: 1, iron_sand: 1 });
    dispatch(game, { type: 'LockItem', uid: uidOf(game, 'red_coral'), locked: true });
    expect(valuablesWorth(game.state)).toBe(46_000);
    dispatch(game, { type: 'SellValuables' });
    expect([game.state.gold, dispatch(game, { type: 'SellValuables' })]).toEqual([
      46_000,
      { reason: 'nothing_to_sell' },
    ]);
  });

  it('sells as spare what was previewed: gear past the fifth copy and soaks past the first, up to a rarity', () => {
    const game = gameWith({ straw_hat: 8, hemp_wraps: 5, old_ginger: 2, tiger_fork: 9 });
    putOn(game, 'bajie', 'straw_hat');
    expect(lotsWorth(spareLots(game.state, 'common'))).toBe(2200);
    dispatch(game, { type: 'SellSpareGear', upTo: 'common' });
    expect(game.state.gold).toBe(2200);
    expect([stacks(game, 'straw_hat'), stacks(game, 'tiger_fork')]).toEqual([['1 on bajie', '4'], ['9']]);
  });
});

describe('the auto-sell filter', () => {
  const filter = { valuables: true, gearUpTo: 'common' } as const;

  it('is off at first, and cannot be set before its feature opens', () => {
    const game = gameWith({}, { cleared: 74 });
    addDrop(game, { item: 'copper_string', count: 1 });
    expect(stacks(game, 'copper_string')).toEqual(['1']);
    expect(dispatch(game, { type: 'SetAutoSell', filter })).toEqual({ reason: 'feature_closed', feature: 'auto_sell' });
  });

  it('sells dropped valuables, and gear past the fifth copy up to its rarity', () => {
    const game = gameWith({ straw_hat: 4, tiger_fork: 5 });
    dispatch(game, { type: 'SetAutoSell', filter });
    for (const item of ['straw_hat', 'tiger_fork', 'copper_string', 'iron_sand'] as const)
      addDrop(game, { item, count: 3 });
    expect(game.state.items.entries.slice(2).map(({ item, count }) => [item, count])).toEqual([
      ['straw_hat', 5],
      ['tiger_fork', 8],
      ['iron_sand', 3],
    ]);
    expect([game.state.gold, game.state.totals.sold]).toEqual([9800, 5]);
  });

  it('leaves alone what is bought or crafted', () => {
    const game = gameWith({ straw_hat: 5 });
    dispatch(game, { type: 'SetAutoSell', filter });
    stock(game, { straw_hat: 1 });
    expect(stacks(game, 'straw_hat')).toEqual(['6']);
  });

  it('works on the road while the player is away', () => {
    const game = gameWith({}, { stage: 15, party: { wukong: 60 }, holding: true });
    dispatch(game, { type: 'SetAutoSell', filter: { valuables: true, gearUpTo: 'legend' } });
    dispatch(game, { type: 'Leave' });
    advance(game, 3 * HOUR);
    expect([valuablesWorth(game.state), spareLots(game.state, 'legend')]).toEqual([0, []]);
    expect(game.state.totals.sold).toBeGreaterThan(0);
  });
});
