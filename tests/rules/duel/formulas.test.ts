import { attackDamage, skillDamage } from '../../../assets/scripts/rules/systems/duel/damage';
import { giveExp, partyUnits, roadBonus } from '../../../assets/scripts/rules/systems/duel/party';
import { useSteadyLuck } from '../scenario';
import { fight, onAuto, order, partyAt } from './fights';

useSteadyLuck();

describe('damage', () => {
  it.each([
    [15, 8, 1, 7],
    [15, 8, 0.9, 6],
    [15, 8, 1.1, 8],
    [33, 8, 0.9, 23],
    [8, 15, 0.9, 1],
  ])('of an attack of %i on a defence of %i at U = %f is %i', (attack, defence, spread, damage) => {
    expect(attackDamage(attack, defence, spread)).toBe(damage);
  });

  it.each([
    [100, 15, 8, 14],
    [120, 15, 8, 19],
    [200, 15, 8, 37],
    [115, 40, 0, 69],
    [50, 15, 80, 1],
  ])('of a skill of power %i%% with attack %i on a defence of %i is %i', (power, attack, defence, damage) => {
    expect(skillDamage(power, attack, defence)).toBe(damage);
  });

  it('has defence taken off once, and a skill is paid for in MP', () => {
    const game = fight('wolf_pair');
    const { units } = game.state.duel.battle;
    order(game, 'heavy_staff', 3);
    onAuto(game);
    onAuto(game);
    order(game, 'attack', 4);
    // 55 − (⌊1.2 × 18 × 1.5⌋ − 4), and 55 − (15 − 4).
    expect([units[3].hp, units[4].hp, units[0].mp]).toEqual([27, 44, 24]);
  });
});

it('gives turns by speed, highest first, round after round', () => {
  const game = fight('toad_pond');
  const movers = Array.from({ length: 6 }, () => {
    const [slot] = game.state.duel.battle.queue;
    if (slot < 3) order(game, 'defend', slot);
    else onAuto(game);
    return slot;
  });
  // The crow has 17, Wukong 13, Sha Wujing 10, Bajie 7 and the toad 5.
  expect(movers).toEqual([4, 0, 2, 1, 3, 4]);
});

it('stops healing at full HP', () => {
  const game = fight('wolf_pair', { bag: { ginseng_broth: 1 } });
  const [wukong] = game.state.duel.battle.units;
  wukong.hp = 85;
  order(game, 'ginseng_broth', 0);
  expect(wukong.hp).toBe(90);
});

describe('levels', () => {
  it('start Sha Wujing as the default fighter', () => {
    expect(partyUnits(partyAt().state)[2].stats).toEqual({ hp: 100, mp: 30, attack: 15, defence: 8, speed: 10 });
  });

  it.each([
    [49, 1, 49],
    [50, 2, 0],
    [129, 2, 79],
    [245, 4, 5],
    [1_000_000, 30, 0],
  ])('turn %i EXP into level %i with %i over', (gained, level, exp) => {
    const game = partyAt();
    giveExp(game, gained);
    expect(game.state.duel.party[2]).toMatchObject({ level, exp });
  });

  it('add 15 HP, 5 MP, 3 attack, 2 defence and 1 speed, and restore HP and MP', () => {
    const game = partyAt();
    Object.assign(game.state.duel.party[2], { wounds: 70, mpSpent: 20 });
    giveExp(game, 49);
    expect(partyUnits(game.state)[2]).toMatchObject({ hp: 30, mp: 10 });
    giveExp(game, 1);
    const stats = { hp: 115, mp: 35, attack: 18, defence: 10, speed: 11 };
    expect(partyUnits(game.state)[2]).toMatchObject({ hp: 115, mp: 35, stats });
  });

  it('give the fallen no EXP, and stand them up afterwards with 1 HP', () => {
    const game = fight('wolf_pair');
    const { units } = game.state.duel.battle;
    [units[1].hp, units[3].hp, units[4].hp] = [0, 0, 1];
    order(game, 'attack', 4);
    expect(game.state.duel.party.map(({ exp }) => exp)).toEqual([26, 0, 26]);
    expect(partyUnits(game.state)[1].hp).toBe(1);
  });
});

it('adds at most 10% for gear and 5% for stars, to HP and attack only', () => {
  const { state } = partyAt({ level: 3, capped: true });
  expect([0, 1, 2].map((slot) => roadBonus(state, slot))).toEqual(Array(3).fill({ gear: 10, stars: 5 }));
  expect(partyUnits(state)[2].stats).toEqual({ hp: 149, mp: 40, attack: 24, defence: 12, speed: 12 });
});
