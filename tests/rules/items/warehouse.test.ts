import fc from 'fast-check';
import { ITEM_IDS } from '../../../assets/scripts/data/items';
import { decodeSave, dispatch, newGame, stateHash } from '../../../assets/scripts/rules';
import type { ItemState } from '../../../assets/scripts/rules/party/warehouse/state';
import { countOf, lackingItems, ownedCount } from '../../../assets/scripts/rules/party/warehouse/stock';
import { reloaded, saveOf } from '../scenario';
import { gameWith, outfit, putOn, stacks, stock, uidOf } from './bag';
import { ITEM_COMMANDS } from './commands';

describe('the warehouse', () => {
  it('starts with a gourd of rice wine on the leader', () => {
    expect(outfit(newGame(1), 'wukong')).toEqual(['old_gourd', 'rice_wine']);
  });

  it('stacks duplicates, but never onto what is worn or locked', () => {
    const game = gameWith({ tiger_fork: 2 });
    putOn(game, 'bajie', 'tiger_fork');
    dispatch(game, { type: 'LockItem', uid: uidOf(game, 'tiger_fork'), locked: true });
    stock(game, { tiger_fork: 2 });
    stock(game, { tiger_fork: 1 });
    expect(stacks(game, 'tiger_fork')).toEqual(['1 locked', '1 on bajie', '3']);
    expect(countOf(game.state, 'tiger_fork')).toBe(3);

    dispatch(game, { type: 'LockItem', uid: uidOf(game, 'tiger_fork'), locked: false });
    expect(stacks(game, 'tiger_fork')).toEqual(['1 on bajie', '4']);
  });

  it('adds up a cost that names one item twice', () => {
    const two = { item: 'forge_stone', count: 2 } as const;
    const refusal = lackingItems(gameWith({ forge_stone: 3 }).state, [two, two]);
    expect(refusal).toEqual({ reason: 'not_enough_items', item: 'forge_stone', missing: 1 });
  });

  it('is shut before stage 10', () => {
    expect(dispatch(newGame(1), { type: 'TakeOff', uid: 1 })).toEqual({
      reason: 'feature_closed',
      feature: 'warehouse',
    });
  });

  it('survives any commands: a refusal changes nothing, only selling and using lose items, and the save loads', () => {
    const gear = { tiger_fork: 7, leopard_cap: 2, black_tassel: 1, jade_gourd: 1, old_ginger: 2, snake_gall: 1 };
    const property = fc.property(fc.array(fc.oneof(...ITEM_COMMANDS), { minLength: 60 }), (commands) => {
      const game = gameWith({ ...gear, forge_stone: 30, copper_string: 3, tiger_pill: 3 }, { gold: 50_000 });
      const counts = () => ITEM_IDS.filter((id) => id !== 'forge_stone').map((id) => ownedCount(game.state.items, id));
      for (const command of commands) {
        const [hash, before] = [stateHash(game.state), counts().join()];
        if (dispatch(game, command)) expect(stateHash(game.state)).toBe(hash);
        if (!/^(Sell|Use)/.test(command.type)) expect(counts().join()).toBe(before);
      }
      expect(reloaded(game).state.items).toEqual(game.state.items);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('a save', () => {
  // Uids: 1 and 2 the gourd and its drink, 3 a fork, 4 a pole, 5 two caps, 6 and 7 soaks, 8 a stone.
  it.each<[string, string, (items: ItemState) => unknown]>([
    ['a worn uid with no entry', 'worn', (items) => (items.worn.bajie = [99])],
    ['one item on two heroes', 'worn', (items) => (items.worn = { bajie: [3], nezha: [3] })],
    ['one item twice on a hero', 'worn', (items) => (items.worn.bajie = [3, 3])],
    ['two weapons on a hero', 'worn', (items) => (items.worn.bajie = [3, 4])],
    ['a whole stack worn', 'worn', (items) => (items.worn.bajie = [5])],
    ['a gourd on a companion', 'worn', (items) => (items.worn = { bajie: [1] })],
    ['more soaks than the gourd holds', 'worn', (items) => items.worn.wukong.push(6, 7)],
    ['a stone worn', 'worn', (items) => (items.worn.bajie = [8])],
    ['two entries with one uid', 'entries', (items) => (items.entries[3].uid = 3)],
    ['a uid yet to be given out', 'entries', (items) => (items.nextUid = 8)],
    ['a slot past +20', 'slotLevels.0.weapon', (items) => (items.slotLevels = [{ weapon: 21 }])],
    ['a hat for a tonic', 'tonics', (items) => items.tonics.push({ item: 'straw_hat', fightsLeft: 1 })],
  ])('is refused with %s', (_, field, spoil) => {
    const game = gameWith({
      tiger_fork: 1,
      carrying_pole: 1,
      leopard_cap: 2,
      old_ginger: 1,
      snake_gall: 1,
      forge_stone: 1,
    });
    spoil(game.state.items);
    expect(decodeSave(saveOf(game)).fault).toEqual({ cause: 'invalid', field: `state.items.${field}` });
  });
});
