import type { ItemId } from '../../../assets/scripts/data/items';
import { dispatch, type Game } from '../../../assets/scripts/rules';
import { countOf, countsOf, lackingItems, takeItems } from '../../../assets/scripts/rules/party/warehouse/stock';
import { statusOf } from '../../../assets/scripts/rules/systems/story/quests';
import { storyAfter, talkTo } from '../story/journey';
import { gameWith, putOn, stacks, stock, uidOf } from './bag';

/** Not by the command: a save may hold a lock on what can no longer be locked. */
function lock({ state }: Game, item: ItemId) {
  for (const entry of state.items.entries) if (entry.item === item) entry.locked = true;
}

describe('a lock on anything but gear', () => {
  it('leaves it to be counted and spent', () => {
    const game = gameWith({ berries: 197 });
    lock(game, 'berries');
    expect([countOf(game.state, 'berries'), countsOf(game.state).get('berries')]).toEqual([197, 197]);
    expect(lackingItems(game.state, [{ item: 'berries', count: 1 }])).toBeUndefined();
  });

  it('goes last, when some are locked and some are not', () => {
    const game = gameWith({ iron_sand: 5 });
    lock(game, 'iron_sand');
    stock(game, { iron_sand: 2 });
    takeItems(game, [{ item: 'iron_sand', count: 3 }]);
    expect(stacks(game, 'iron_sand')).toEqual(['4 locked']);
  });

  it('stops its sale, and not its use', () => {
    const game = gameWith({ tiger_pill: 2 });
    const uid = uidOf(game, 'tiger_pill');
    lock(game, 'tiger_pill');
    expect(dispatch(game, { type: 'SellItem', uid, count: 1 })).toEqual({ reason: 'item_locked' });
    dispatch(game, { type: 'UseItem', uid, count: 1 });
    expect(stacks(game, 'tiger_pill')).toEqual(['1 locked']);
  });

  it('does not keep it from the quest that pays for it', () => {
    const game = storyAfter(['lost_ladle_offer']);
    stock(game, { cuilans_ladle: 1 });
    lock(game, 'cuilans_ladle');
    talkTo(game, 'cuilan', 'ladle_own');
    expect([statusOf(game.state, 'lost_ladle'), stacks(game, 'cuilans_ladle')]).toEqual(['done', []]);
  });

  it.each<ItemId>(['berries', 'pass_flowing_sands'])('can come off %s, which nobody buys, but not go on', (item) => {
    const game = gameWith({ [item]: 1 });
    const uid = uidOf(game, item);
    lock(game, item);
    expect(dispatch(game, { type: 'LockItem', uid, locked: false })).toBeUndefined();
    expect(dispatch(game, { type: 'LockItem', uid, locked: true })).toEqual({ reason: 'not_for_sale' });
  });
});

it('keeps gear that is worn or locked from being spent', () => {
  const game = gameWith({ tiger_fork: 2 });
  putOn(game, 'bajie', 'tiger_fork');
  dispatch(game, { type: 'LockItem', uid: uidOf(game, 'tiger_fork'), locked: true });
  stock(game, { tiger_fork: 1 });
  expect([countOf(game.state, 'tiger_fork'), countsOf(game.state).get('tiger_fork')]).toEqual([1, 1]);
  takeItems(game, [{ item: 'tiger_fork', count: 1 }]);
  expect(stacks(game, 'tiger_fork')).toEqual(['1 locked', '1 on bajie']);
});
