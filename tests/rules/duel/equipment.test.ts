import fc from 'fast-check';
import * as v from 'valibot';
import { dispatch, stateHash, type Game } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party';
import { partyUnits, roadPerk, wornBy } from '../../../assets/scripts/rules/systems/duel';
import { duelSchema } from '../../../assets/scripts/rules/systems/duel/state';
import { pay } from '../../../assets/scripts/rules/systems/story/rewards';
import { piecesOnOffer } from '../../../assets/scripts/rules/systems/story';
import { shopOnce } from '../../../tools/bots/duelShopping';
import { fight, onAuto, order, partyAt, turnOf } from './fights';

function inShop(game: Game, gold = 1_000_000): Game {
  Object.assign(game.state.story, { mode: 'shop', place: 'gao_village' });
  game.state.gold = gold;
  return game;
}

describe('equipment', () => {
  it('trades stats as shares of what the level gives, and adds up over weapon and armour', () => {
    // At level 10 Wukong has 225 HP, 75 MP, 45 attack, 25 defence and 22 speed.
    const { state } = partyAt({ level: 10, wearing: { iron_staff: 0, pot_lid: 0 } });
    expect(partyUnits(state)[0].stats).toEqual({ hp: 225, mp: 53, attack: 50, defence: 29, speed: 14 });
  });

  it('passes from one fighter to another, and sends what it replaces to the luggage', () => {
    const game = partyAt({ wearing: { straw_cape: 0, pot_lid: 1, farm_rake: 1 } });
    dispatch(game, { type: 'WearPiece', piece: 'straw_cape', wearer: 1 });
    expect([0, 1].map((slot) => wornBy(game.state, slot))).toEqual([[], ['straw_cape', 'farm_rake']]);
    expect(game.state.duel.wardrobe).toContainEqual({ piece: 'pot_lid', wearer: null });
  });

  it.each([
    ['iron_staff', 1, 'piece_does_not_fit'],
    ['straw_cape', 3, 'piece_does_not_fit'],
    ['pot_lid', 0, 'piece_not_owned'],
  ] as const)('%s cannot go on slot %i: %s', (piece, wearer, reason) => {
    const game = partyAt({ wearing: { iron_staff: 0, straw_cape: 0 } });
    const before = stateHash(game.state);
    expect(dispatch(game, { type: 'WearPiece', piece, wearer })).toEqual({ reason });
    expect(stateHash(game.state)).toBe(before);
  });

  it('cannot be changed in a battle', () => {
    const game = fight('wolf_pair', { wearing: { iron_staff: 0 } });
    expect(dispatch(game, { type: 'WearPiece', piece: 'iron_staff', wearer: null })).toEqual({
      reason: 'duel_under_way',
    });
  });

  it.each([{ iron_staff: 0, peach_staff: 0 }, { iron_staff: 1 }])('does not load as %j', (wearing) => {
    expect(v.is(duelSchema, partyAt({ wearing }).state.duel)).toBe(false);
  });

  it('can add a second hit to an attack, which cracks a second layer', () => {
    const game = fight('goldfish_king', { level: 14, wearing: { twin_staff: 0 } });
    turnOf(game, 0).units[3].shell = 7;
    order(game, 'attack', 3);
    expect(game.state.duel.battle.units[3].shell).toBe(5);
  });

  it('can add MP to defending', () => {
    const game = fight('wolf_pair', { wearing: { stolen_cassock: 0 } });
    const [wukong] = game.state.duel.battle.units;
    wukong.mp = 0;
    order(game, 'defend', 0);
    expect(wukong.mp).toBe(10);
  });

  it('can keep poison off its wearer alone', () => {
    const game = fight('lady_white_bone', { level: 10, wearing: { realgar_vest: 1 } });
    const { units } = turnOf(game, 3, 2);
    onAuto(game);
    expect(units.slice(0, 3).map(({ conditions }) => conditions.poison)).toEqual([2, undefined, 2]);
  });

  it('can open a battle with a taunt, and prick the striker, but never fell him', () => {
    const left = [760, 2].map((hp) => {
      const game = fight('black_bear', { wearing: { prop_rake: 1, thorn_gown: 1 } });
      const { units } = turnOf(game, 3);
      units[3].hp = hp;
      onAuto(game);
      return [units[1].hp, units[3].hp];
    });
    // ⌊0.8 × 38 × 1.5⌋ less a defence of 13 is 32, of 115 HP; 35% of that is 11.
    expect(left).toEqual([
      [83, 749],
      [83, 1],
    ]);
  });
});

describe('a shop', () => {
  // A price of 1 is 615 gold here.
  it('sells a piece once, and buys it off its wearer for half', () => {
    const game = inShop(partyAt(), 10_000);
    const buy = () => dispatch(game, { type: 'BuyPiece', piece: 'iron_staff' });
    expect([buy(), buy(), game.state.gold]).toEqual([undefined, { reason: 'piece_owned' }, 3850]);
    dispatch(game, { type: 'WearPiece', piece: 'iron_staff', wearer: 0 });
    const sell = () => dispatch(game, { type: 'SellWare', ware: 'iron_staff' });
    expect([sell(), sell(), game.state.gold]).toEqual([undefined, { reason: 'nothing_to_sell' }, 6925]);
    expect(wornBy(game.state, 0)).toEqual([]);
  });

  it('offers a find only after the party has sold it', () => {
    const game = inShop(partyAt());
    expect(dispatch(game, { type: 'BuyPiece', piece: 'rib_rake' })).toEqual({ reason: 'not_on_offer' });
    pay(game, { piece: 'rib_rake' });
    dispatch(game, { type: 'SellWare', ware: 'rib_rake' });
    expect(piecesOnOffer(game.state).at(-1)).toBe('rib_rake');
    expect(dispatch(game, { type: 'BuyPiece', piece: 'rib_rake' })).toBeUndefined();
  });

  it('never pays more for a ware than it takes for it, earlier or later, however the income moves', () => {
    const game = inShop(partyAt());
    const deal = fc.record({
      buys: fc.boolean(),
      stage: fc.integer({ min: 1, max: 810 }),
      level: fc.integer({ min: 1, max: 900 }),
    });
    let rounds = 0;
    const property = fc.property(
      fc.constantFrom('pot_lid', 'temple_tea'),
      fc.array(deal, { minLength: 6 }),
      (ware, deals) => {
        const { state } = game;
        Object.assign(state.duel, { leastPaid: {}, mostFetched: {} });
        const [paid, fetched] = [[Infinity], [0]];
        for (const { buys, stage, level } of deals) {
          state.road.highestStage = Math.max(stage, 100);
          state.party[0].level = level;
          state.gold = 1e12;
          const purchase =
            ware === 'pot_lid'
              ? ({ type: 'BuyPiece', piece: ware } as const)
              : ({ type: 'BuyRemedy', item: ware } as const);
          if (!dispatch(game, buys ? purchase : { type: 'SellWare', ware }))
            (buys ? paid : fetched).push(Math.abs(state.gold - 1e12));
        }
        if (paid.length > 1 && fetched.length > 1) rounds += 1;
        expect(Math.max(...fetched)).toBeLessThanOrEqual(Math.min(...paid));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
    expect(rounds).toBeGreaterThan(40);
  });

  it('sends the bot away with remedies, and wearing what suits each of the three', () => {
    const game = inShop(partyAt());
    while (shopOnce(game));
    expect(countOf(game.state, 'temple_tea')).toBe(3);
    expect([0, 1, 2].map((slot) => wornBy(game.state, slot).join())).toEqual([
      'iron_staff,straw_cape',
      'farm_rake,pot_lid',
      'ladle_spade',
    ]);
  });
});

it('gives the road 1% for each level past the first', () => {
  expect([2, 16, 30].map((level) => roadPerk(level).bonuses)).toEqual(
    [1, 15, 29].map((each) => ({ attack: each, hp: each })),
  );
});
