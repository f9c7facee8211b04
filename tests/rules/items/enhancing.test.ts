import { dispatch, type Game } from '../../../assets/scripts/rules';
import type { Scenario } from '../scenario';
import { gameWith, putOn, stacks, uidOf } from './bag';

/** Bajie, in the second place, holds the fork: +15% attack and +2% crit chance. */
function armed(stones: number, scenario: Scenario): Game {
  const game = gameWith({ tiger_fork: 1, black_tassel: 1, forge_stone: stones }, scenario);
  putOn(game, 'bajie', 'tiger_fork');
  return game;
}

const enhance = (game: Game, amount: 1 | 'max') =>
  dispatch(game, { type: 'Enhance', uid: uidOf(game, 'tiger_fork'), amount });

describe('enhancing', () => {
  it('raises the slot that a piece is worn in, for gold and stones', () => {
    const game = armed(5, { gold: 4500 });
    enhance(game, 1);
    enhance(game, 1);
    expect([game.state.items.slotLevels, stacks(game, 'forge_stone')]).toEqual([[{}, { weapon: 2 }], ['1']]);
    expect([game.state.gold, game.state.totals.enhanced]).toEqual([500, 2]);
  });

  it('goes as far as can be paid, at the price of single taps', () => {
    const [atOnce, tapped] = [1, 2].map(() => armed(17, { gold: 100_000 }));
    enhance(atOnce, 'max');
    while (!enhance(tapped, 1));
    const { items, gold } = atOnce.state;
    expect([items.slotLevels[1], stacks(atOnce, 'forge_stone'), gold]).toEqual([{ weapon: 6 }, ['1'], 27_200]);
    expect(atOnce.state).toEqual(tapped.state);
  });

  it('triples the stats at +20, and stops there', () => {
    const game = armed(165, { gold: 2_296_001 });
    enhance(game, 'max');
    expect(game.heroes[1].bonuses).toMatchObject({ attack: 132, crit: 6 });
    expect([game.state.gold, stacks(game, 'forge_stone')]).toEqual([1, ['1']]);
    expect(enhance(game, 1)).toEqual({ reason: 'fully_enhanced' });
  });

  it('works on the next piece worn there, and does not follow the old one', () => {
    const game = armed(999, { gold: 1e9 });
    enhance(game, 'max');
    putOn(game, 'bajie', 'black_tassel');
    putOn(game, 'wukong', 'tiger_fork');
    expect(game.heroes.map(({ bonuses }) => [bonuses.attack, bonuses.crit])).toEqual([
      [15, 2],
      [146, 0],
    ]);
  });

  it('stays with the place when its hero is swapped', () => {
    const game = armed(999, { gold: 1e9 });
    enhance(game, 'max');
    dispatch(game, { type: 'SwapHero', incoming: 'nezha', outgoing: 'bajie' });
    const bare = gameWith({ tiger_fork: 1 }, { party: { wukong: 1, nezha: 1 }, bench: [] });
    putOn(bare, 'nezha', 'tiger_fork');
    expect(game.heroes[1].bonuses.crit - bare.heroes[1].bonuses.crit).toBe(4);
  });

  it('raises all the soaks in a gourd at once', () => {
    const game = gameWith({ crimson_gourd: 1, old_ginger: 1, snake_gall: 1, forge_stone: 4 }, { gold: 4000 });
    putOn(game, 'wukong', 'crimson_gourd', 'old_ginger', 'snake_gall');
    for (const item of ['old_ginger', 'snake_gall'] as const) {
      dispatch(game, { type: 'Enhance', uid: uidOf(game, item), amount: 1 });
    }
    expect(game.state.items.slotLevels).toEqual([{ soak: 2 }]);
  });

  it('is refused for a piece in the bag, and for one on the bench', () => {
    const game = gameWith({ tiger_fork: 1, forge_stone: 9 }, { gold: 1e6 });
    expect(enhance(game, 1)).toEqual({ reason: 'not_worn' });
    putOn(game, 'nezha', 'tiger_fork');
    expect(enhance(game, 1)).toEqual({ reason: 'not_in_party' });
  });

  it.each([
    [{ cleared: 99, gold: 800 }, 2, { reason: 'feature_closed', feature: 'forge' }],
    [{ gold: 799 }, 2, { reason: 'not_enough_gold', missing: 1 }],
    [{ gold: 800 }, 1, { reason: 'not_enough_items', item: 'forge_stone', missing: 1 }],
  ])('says what is missing, given %j and %i stones', (scenario, stones, refusal) => {
    expect(enhance(armed(stones, scenario), 'max')).toEqual(refusal);
  });
});
