import { ITEM_IDS } from '../../../assets/scripts/data/items';
import { dispatch } from '../../../assets/scripts/rules';
import { enhanceCost, isEnhanceable } from '../../../assets/scripts/rules/systems/items/enhancing';
import { sellingPrice } from '../../../assets/scripts/rules/systems/items/selling';
import { gameWith, putOn, stacks, uidOf } from './bag';

describe('enhancing', () => {
  it('raises one copy of a stack, for gold and stones', () => {
    const game = gameWith({ tiger_fork: 3, forge_stone: 5 }, { gold: 3000 });
    const uid = uidOf(game, 'tiger_fork');
    dispatch(game, { type: 'Enhance', uid, amount: 1 });
    dispatch(game, { type: 'Enhance', uid, amount: 1 });
    expect([stacks(game, 'tiger_fork'), stacks(game, 'forge_stone')]).toEqual([['1 +2', '2'], ['1']]);
    expect([game.state.gold, game.state.totals.enhanced]).toEqual([500, 2]);
  });

  it('goes as far as can be paid, at the price of single taps', () => {
    const [atOnce, tapped] = [1, 2].map(() => gameWith({ tiger_fork: 1, forge_stone: 17 }, { gold: 100_000 }));
    const uid = uidOf(atOnce, 'tiger_fork');
    dispatch(atOnce, { type: 'Enhance', uid, amount: 'max' });
    while (!dispatch(tapped, { type: 'Enhance', uid, amount: 1 }));
    expect([stacks(atOnce, 'tiger_fork'), stacks(atOnce, 'forge_stone'), atOnce.state.gold]).toEqual([
      ['1 +6'],
      ['1'],
      54_500,
    ]);
    expect(atOnce.state).toEqual(tapped.state);
  });

  it('triples the stats at +20, and stops there', () => {
    const game = gameWith({ tiger_fork: 1, forge_stone: 999 }, { gold: 1e9 });
    const uid = uidOf(game, 'tiger_fork');
    putOn(game, 'bajie', 'tiger_fork');
    dispatch(game, { type: 'Enhance', uid, amount: 'max' });
    expect(game.heroes[1].bonuses).toMatchObject({ attack: 45, crit: 6 });
    expect(dispatch(game, { type: 'Enhance', uid, amount: 1 })).toEqual({ reason: 'fully_enhanced' });
  });

  it.each([
    [{ cleared: 99, gold: 500 }, 2, { reason: 'feature_closed', feature: 'forge' }],
    [{ gold: 499 }, 2, { reason: 'not_enough_gold', missing: 1 }],
    [{ gold: 500 }, 1, { reason: 'not_enough_items', item: 'forge_stone', missing: 1 }],
  ])('says what is missing, given %j and %i stones', (scenario, stones, refusal) => {
    const game = gameWith({ tiger_fork: 1, forge_stone: stones }, scenario);
    expect(dispatch(game, { type: 'Enhance', uid: uidOf(game, 'tiger_fork'), amount: 'max' })).toEqual(refusal);
  });

  it('always adds less to the selling price than it cost', () => {
    for (const item of ITEM_IDS.filter(isEnhanceable)) {
      for (let level = 1; level <= 20; level++) {
        const added = sellingPrice({ item, level }) - sellingPrice({ item, level: level - 1 });
        expect(added).toBeLessThan(enhanceCost(item, level - 1, level).gold);
      }
    }
  });
});
