import fc from 'fast-check';
import { ITEM_IDS } from '../../../assets/scripts/data/items';
import { dispatch } from '../../../assets/scripts/rules';
import { outfitOf } from '../../../assets/scripts/rules/party/warehouse/entries';
import { isWearable } from '../../../assets/scripts/rules/party/warehouse/outfits';
import { hasBetterGear, improvableHeroes } from '../../../assets/scripts/rules/systems/items/bestGear';
import { fittingOf, gearPower } from '../../../assets/scripts/rules/systems/items/power';
import { reloaded } from '../scenario';
import { gameWith, outfit, putOn, stacks, stock, uidOf } from './bag';

// In the front row, Bajie has 60% before any gear.
describe('wearing', () => {
  it('takes one of a stack, and puts back what it displaces', () => {
    const game = gameWith({ carrying_pole: 3, tiger_fork: 1 });
    putOn(game, 'bajie', 'carrying_pole');
    expect([stacks(game, 'carrying_pole'), game.heroes[1].bonuses.attack]).toEqual([['1 on bajie', '2'], 76]);
    putOn(game, 'bajie', 'tiger_fork');
    expect([stacks(game, 'carrying_pole'), game.heroes[1].bonuses.attack]).toEqual([['3'], 84]);
  });

  it('takes an item off whoever had it', () => {
    const game = gameWith({ tiger_fork: 1 });
    putOn(game, 'bajie', 'tiger_fork');
    putOn(game, 'nezha', 'tiger_fork');
    expect([stacks(game, 'tiger_fork'), game.heroes[1].bonuses.attack]).toEqual([['1 on nezha'], 60]);
  });

  it.each([
    ['bajie', 'jade_gourd', 'does_not_fit'],
    ['wukong', 'forge_stone', 'does_not_fit'],
    ['wukong', 'old_gourd', 'already_worn'],
    ['tang_monk', 'tiger_fork', 'not_joined'],
  ] as const)('refuses %s the %s', (heroId, item, reason) => {
    const game = gameWith({ jade_gourd: 1, forge_stone: 1, tiger_fork: 1 });
    expect(dispatch(game, { type: 'Wear', heroId, uid: uidOf(game, item) })).toEqual({ reason });
  });

  it('counts a set on one hero only', () => {
    const game = gameWith({ tiger_fork: 1, leopard_cap: 1 });
    putOn(game, 'bajie', 'tiger_fork');
    putOn(game, 'wukong', 'leopard_cap');
    expect(game.heroes[1].bonuses.crit).toBe(2);
    putOn(game, 'bajie', 'leopard_cap');
    expect(game.heroes[1].bonuses.crit).toBe(9);
  });

  it('holds as many different soaks as the gourd has room for', () => {
    const game = gameWith({ crimson_gourd: 1, old_ginger: 2, snake_gall: 1, fire_date: 1 });
    putOn(game, 'wukong', 'crimson_gourd', 'old_ginger', 'old_ginger', 'snake_gall');
    expect(outfit(game, 'wukong')).toEqual(['crimson_gourd', 'old_ginger', 'rice_wine', 'snake_gall']);

    const replacing = outfitOf(game.state.items, 'wukong').find(({ item }) => item === 'old_ginger').uid;
    dispatch(game, { type: 'Wear', heroId: 'wukong', uid: uidOf(game, 'fire_date'), replacing });
    expect(outfit(game, 'wukong')).toEqual(['crimson_gourd', 'fire_date', 'rice_wine', 'snake_gall']);
    putOn(game, 'wukong', 'old_gourd');
    expect(outfit(game, 'wukong')).toEqual(['fire_date', 'old_gourd', 'rice_wine']);

    dispatch(game, { type: 'TakeOff', uid: uidOf(game, 'old_gourd') });
    expect(outfit(game, 'wukong')).toEqual(['rice_wine']);
    expect(dispatch(game, { type: 'Wear', heroId: 'wukong', uid: uidOf(game, 'fire_date') })).toEqual({
      reason: 'needs_gourd',
    });
  });

  it('hands gear over to a replacement, whose own goes back to the bag', () => {
    const game = gameWith({ tiger_fork: 1, carrying_pole: 1, straw_hat: 1 });
    putOn(game, 'bajie', 'tiger_fork');
    putOn(game, 'nezha', 'carrying_pole', 'straw_hat');
    dispatch(game, { type: 'SwapHero', incoming: 'nezha', outgoing: 'bajie' });
    expect([outfit(game, 'bajie'), outfit(game, 'nezha')]).toEqual([[], ['tiger_fork']]);
    expect([stacks(game, 'carrying_pole'), stacks(game, 'straw_hat')]).toEqual([['1'], ['1']]);
  });
});

describe('wearing the best', () => {
  it('gives the leader first choice, and then has nothing to add', () => {
    const game = gameWith({ carrying_pole: 1, tiger_fork: 1 });
    expect(hasBetterGear(game.state)).toBe(true);
    dispatch(game, { type: 'WearBestParty' });
    expect([stacks(game, 'tiger_fork'), stacks(game, 'carrying_pole')]).toEqual([['1 on wukong'], ['1 on bajie']]);
    expect([hasBetterGear(game.state), dispatch(game, { type: 'WearBestParty' })]).toEqual([
      false,
      { reason: 'nothing_better' },
    ]);
  });

  it('takes from the bench, but not from the party', () => {
    const game = gameWith({ tiger_fork: 1, leopard_cap: 1 });
    putOn(game, 'wukong', 'tiger_fork');
    putOn(game, 'nezha', 'leopard_cap');
    dispatch(game, { type: 'WearBest', heroId: 'bajie' });
    expect(outfit(game, 'bajie')).toEqual(['leopard_cap']);
  });

  it('changes two pieces at once for a better set', () => {
    const game = gameWith({ lotus_crown: 1, cloud_slippers: 1, sandglass_helm: 1, ferry_greaves: 1 });
    putOn(game, 'bajie', 'lotus_crown', 'cloud_slippers');
    dispatch(game, { type: 'WearBest', heroId: 'bajie' });
    expect(outfit(game, 'bajie')).toEqual(['ferry_greaves', 'sandglass_helm']);
  });

  it("weighs a unique effect against stats, which grow with the slot's level as the effect does not", () => {
    const game = gameWith({ black_tassel: 1, crescent_spade: 1 });
    dispatch(game, { type: 'WearBest', heroId: 'bajie' });
    expect([outfit(game, 'bajie'), improvableHeroes(game.state)]).toEqual([['black_tassel'], ['wukong']]);
    game.state.items.slotLevels = [{}, { weapon: 20 }];
    expect(improvableHeroes(game.state)).toEqual(['wukong', 'bajie']);
    dispatch(game, { type: 'WearBest', heroId: 'bajie' });
    expect(outfit(game, 'bajie')).toEqual(['crescent_spade']);
  });

  it('never makes anyone in the party worse, whatever they wore', () => {
    const heroId = fc.constantFrom('wukong' as const, 'bajie' as const, 'nezha' as const);
    const finds = fc.array(fc.tuple(fc.constantFrom(...ITEM_IDS.filter(isWearable)), fc.option(heroId)), {
      minLength: 25,
    });
    const property = fc.property(finds, (found) => {
      const game = gameWith({});
      game.state.items.slotLevels = [{ weapon: 20, soak: 7 }, { body: 12 }];
      for (const [item, wearer] of found) {
        stock(game, { [item]: 1 });
        if (wearer) dispatch(game, { type: 'Wear', heroId: wearer, uid: uidOf(game, item) });
      }
      const powers = () =>
        game.state.party.map(({ id }) => gearPower(fittingOf(game.state, id), outfitOf(game.state.items, id)));
      const before = powers();
      dispatch(game, { type: 'WearBestParty' });
      powers().forEach((power, slot) => expect(power).toBeGreaterThanOrEqual(before[slot]));
      expect(hasBetterGear(reloaded(game).state)).toBe(false);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});
