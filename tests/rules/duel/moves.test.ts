import { dispatch, stateHash, type Game } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { nextTrick, warnings } from '../../../assets/scripts/rules/systems/duel/foes';
import { partyUnits } from '../../../assets/scripts/rules/systems/duel/party';
import { useSteadyLuck } from '../scenario';
import { fight, onAuto, order, partyAt, turnOf } from './fights';

useSteadyLuck();

const partyHp = ({ state }: Game) => state.duel.battle.units.slice(0, 3).map(({ hp }) => hp);

describe('conditions', () => {
  it('poison takes 6% at the end of each of three turns', () => {
    const game = fight('viper_nest');
    onAuto(game);
    const bajieAfter = [1, 2, 3, 4].map(() => {
      turnOf(game, 1);
      order(game, 'defend', 1);
      return partyHp(game)[1];
    });
    expect(bajieAfter).toEqual([109, 102, 95, 95]);
  });

  it('a stun costs a foe its turn, but a chief shrugs it off', () => {
    const game = fight('wolf_master', { level: 3 });
    const { units } = game.state.duel.battle;
    order(game, 'hold_still', 4);
    turnOf(game, 0);
    order(game, 'hold_still', 3);
    turnOf(game, 4);
    onAuto(game);
    expect(partyHp(game)).toEqual([120, 155, 130]);
    expect([units[3].conditions, units[4].conditions]).toEqual([{}, { stun: 1 }]);
  });

  it('a slowed foe moves later in the next round', () => {
    const game = fight('shrimp_drill', { level: 4 });
    const battle = turnOf(game, 2);
    order(game, 'quicksand', 3);
    expect(battle.queue).toEqual([4, 0, 2, 1, 3]);
  });
});

describe('a foe', () => {
  it('goes for someone that it can fell, before its usual prey', () => {
    const game = fight('bandit_toll');
    turnOf(game, 3);
    onAuto(game);
    expect(partyHp(game)).toEqual([90, 125, 88]);
    turnOf(game, 3).units[1].hp = 10;
    onAuto(game);
    expect(partyHp(game)).toEqual([90, 0, 88]);
  });

  it('has to hit a taunting Bajie', () => {
    const game = fight('bandit_toll', { level: 2 });
    turnOf(game, 1);
    order(game, 'name_calling', 1);
    turnOf(game, 3);
    onAuto(game);
    expect(partyHp(game)).toEqual([105, 138, 115]);
  });

  it('heals the worst hurt of its side, and attacks if none is hurt', () => {
    const game = fight('damp_corner');
    const battle = turnOf(game, 4, 1);
    expect(nextTrick(battle, 4)).toBe('attack');
    [battle.units[3].hp, battle.units[5].hp] = [60, 10];
    onAuto(game);
    expect([battle.units[3].hp, battle.units[5].hp]).toEqual([60, 22]);
  });
});

describe('a boss', () => {
  it('warns of the Black Wind, of which a defender takes 35%', () => {
    const game = fight('black_bear', { level: 5 });
    const battle = turnOf(game, 3, 1);
    expect(warnings(battle)).toEqual([]);
    onAuto(game);
    expect(warnings(battle)).toEqual([{ slot: 3, trick: 'black_wind', inTurns: 1 }]);
    order(game, 'defend', 0);
    order(game, 'attack', 3);
    order(game, 'attack', 3);
    onAuto(game);
    // ⌊2.9 × 38 × 1.5⌋ is 165, less defences of 15, 18 and 16.
    expect(partyHp(game)).toEqual([98, 38, 11]);
  });

  it('in disguise bites back from a double, and is found by a blow on the real one', () => {
    const game = fight('lady_white_bone', { level: 9 });
    const { battle } = game.state.duel;
    onAuto(game);
    order(game, 'attack', 3);
    expect([battle.guise, battle.units[0].hp, battle.units[3].hp]).toEqual([4, 158, 1450]);
    order(game, 'attack', 4);
    expect([battle.guise, battle.units[3].hp, nextTrick(battle, 3)]).toEqual([null, 1431, 'attack']);
  });

  it('in disguise is found and stunned by Fiery Eyes, whichever double they look at', () => {
    const game = fight('lady_white_bone', { level: 9 });
    onAuto(game);
    order(game, 'fiery_eyes', 5);
    expect(game.state.duel.battle.guise).toBeNull();
    expect(game.state.duel.battle.units[3].conditions).toEqual({ stun: 1, exposed: 3 });
  });

  it('in ice loses a layer to each hit, and the flood with the last', () => {
    const game = fight('goldfish_king', { level: 13, bag: { string_of_crackers: 1 } });
    const { battle } = game.state.duel;
    onAuto(game);
    order(game, 'hair_monkeys', 3);
    order(game, 'string_of_crackers', 3);
    expect([battle.units[3].shell, warnings(battle)]).toEqual([1, [{ slot: 3, trick: 'river_flood', inTurns: 2 }]]);
    order(game, 'attack', 3);
    expect([battle.units[3].conditions, warnings(battle)]).toEqual([{ stun: 1, exposed: 2 }, []]);
  });
});

describe('an order', () => {
  it.each([
    ['sky_pillar', 3, {}, 'move_unknown'],
    ['black_wind', 3, {}, 'move_unknown'],
    ['heavy_staff', 3, { mp: 5 }, 'not_enough_mp'],
    ['heavy_staff', 3, { conditions: { silence: 1 } }, 'silenced'],
    ['temple_tea', 0, {}, 'not_enough_items'],
    ['herb_poultice', 0, {}, 'nobody_needs_it'],
    ['attack', 1, {}, 'wrong_target'],
    ['attack', 5, {}, 'wrong_target'],
    ['attack', 3, { conditions: { stun: 1 } }, 'not_your_turn'],
  ] as const)('of %s on slot %i, given %j, is refused as %s and changes nothing', (move, target, plight, reason) => {
    const game = fight('wolf_pair', { bag: { herb_poultice: 1 } });
    Object.assign(game.state.duel.battle.units[0], plight);
    const before = stateHash(game.state);
    expect(order(game, move, target)).toMatchObject({ reason });
    expect(stateHash(game.state)).toBe(before);
  });

  it('between battles can heal, by a remedy or for MP, and do nothing else', () => {
    const game = partyAt({ bag: { herb_poultice: 1, string_of_crackers: 1 } });
    const tend = (move) => dispatch(game, { type: 'TendParty', move, target: 1 });
    game.state.duel.party[1].wounds = 100;
    tend('herb_poultice');
    expect([partyUnits(game.state)[1].hp, countOf(game.state, 'herb_poultice')]).toEqual([105, 0]);
    tend('river_water');
    expect([partyUnits(game.state)[1].hp, partyUnits(game.state)[2].mp]).toEqual([125, 24]);
    expect([tend('string_of_crackers'), tend('heavy_staff')]).toEqual(Array(2).fill({ reason: 'only_in_battle' }));
  });
});

describe('the Tiger, the Deer and the Goat', () => {
  it('warn that they will raise the fallen, and do so at full HP', () => {
    const game = fight('tiger_immortal', { level: 20 });
    const battle = turnOf(game, 4);
    battle.units[5].hp = 0;
    expect(warnings(battle).map(({ trick }) => trick)).toEqual(['put_together', 'put_together']);
    onAuto(game);
    expect(battle.units[5].hp).toBe(640);
  });

  it('raise nobody when the Tiger is not there', () => {
    const game = fight('goat_immortal', { level: 20 });
    const battle = turnOf(game, 3);
    battle.units[4].hp = 0;
    onAuto(game);
    expect(battle.units[4].hp).toBe(0);
  });
});

describe("Sai Taisui's bells", () => {
  it.each([
    ['fire_bell', 2, 'river_water', 0, null],
    ['smoke_bell', 1, 'rake_sweep', 3, null],
    ['sand_bell', 0, 'hold_still', 3, null],
    ['fire_bell', 0, 'hold_still', 3, 'fire_bell'],
  ] as const)('%s, met by slot %i with %s on %i, is then %s', (bell, by, move, target, left) => {
    const game = fight('sai_taisui', { level: 24 });
    const boss = turnOf(game, by).units[3];
    boss.bell = bell;
    expect(order(game, move, target)).toBeUndefined();
    expect([boss.bell, boss.conditions]).toEqual([left, left ? {} : { stun: 1, exposed: 2 }]);
  });

  it('ring through a guard', () => {
    const game = fight('sai_taisui', { level: 24 });
    const { units } = turnOf(game, 3, 1);
    units[3].bell = 'sand_bell';
    units[1].conditions.guard = 1;
    onAuto(game);
    // ⌊2.6 × 118 × 1.5⌋ less a defence of 56 is 404, of 470 HP.
    expect([units[1].hp, units[1].conditions.weak, units[3].bell]).toEqual([66, 2, null]);
  });
});

describe('the Six-Eared Macaque', () => {
  it('turns back a move that he has heard, with his own strength', () => {
    const game = fight('six_eared_macaque', { level: 28 });
    const { units } = game.state.duel.battle;
    for (let time = 0; time < 2; time++) {
      turnOf(game, 0);
      order(game, 'heavy_staff', 3);
    }
    // 178 less 50 the first time; then 252 less 61, of 495 HP.
    expect([units[3].hp, units[0].hp]).toEqual([3072, 304]);
  });

  it('forgets the oldest of seven moves, and keeps a repeated one in one ear', () => {
    const game = fight('six_eared_macaque', { level: 28 });
    for (const move of [
      'attack',
      'heavy_staff',
      'defend',
      'defend',
      'hold_still',
      'fiery_eyes',
      'sky_pillar',
      'hair_monkeys',
    ] as const) {
      turnOf(game, 0);
      order(game, move, move === 'defend' ? 0 : 3);
    }
    expect(game.state.duel.battle.units[3].heard).toEqual([
      'hair_monkeys',
      'sky_pillar',
      'fiery_eyes',
      'hold_still',
      'defend',
      'heavy_staff',
    ]);
  });
});
