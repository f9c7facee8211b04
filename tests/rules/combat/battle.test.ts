import { advance } from '../../../assets/scripts/rules';
import { soberAt } from '../leader/sparring';
import { useSteadyLuck, blows, blowTimes, castTimes, only, watch } from '../scenario';

useSteadyLuck();

describe('striking', () => {
  it('runs each hero on its own timer', () => {
    const events = watch(soberAt({ stage: 10, party: { wukong: 1, hunter_liu: 1 }, strategy: 'pack' }), 2500);
    expect(blowTimes('heroes', events)).toEqual([800, 1000, 1600, 2000, 2400]);
  });

  it("runs the enemy on its own, against the hero's defence", () => {
    expect(blows('enemies', watch(soberAt(), 3000))).toEqual([
      [1429, 13],
      [2858, 13],
    ]);
  });

  it("reports the enemy's HP after each blow, with the element counted", () => {
    const events = watch(soberAt({ stage: 3, strategy: 'pack' }), 1600);
    expect(only('EnemyHpChanged', events)).toMatchObject([
      { hp: 250, maxHp: 280 },
      { hp: 220, maxHp: 280 },
    ]);
  });

  it('stops for a hero who is down, while the others fight on', () => {
    const game = soberAt({ party: { wukong: 1, hunter_liu: 1 }, strategy: 'pack' });
    game.state.fight.heroes[1].hp = 1;
    expect(blowTimes('heroes', watch(game, 3200))).toEqual([800, 1000, 1600, 2400, 3200]);
  });
});

describe('a win', () => {
  it('starts the next stage 1 s later', () => {
    const events = watch(soberAt(), 7000);
    expect(only('BattleWon', events)).toMatchObject([{ at: 5600, stage: 1, gold: 20, firstClear: true }]);
    expect(only('BattleStarted', events)).toMatchObject([{ at: 6600, stage: 2 }]);
  });

  it('pays once when two heroes land the last blow together', () => {
    const game = soberAt({ stage: 10, party: { tang_monk: 1, earth_god: 1 }, strategy: 'pack' });
    game.state.fight.enemies[0].hp = 1;
    advance(game, 2000);
    expect(game.state.totals).toMatchObject({ wins: 1, kills: 1, battleGold: 400 });
    expect(game.state.road).toMatchObject({ stage: 11, highestStage: 10, bossesBeatenAt: [1250] });
  });

  it('counts with a blow at exactly 30 s', () => {
    const game = soberAt({ stage: 10, party: { hunter_liu: 1 }, strategy: 'pack', sheltered: true });
    game.state.fight.enemies[0].hp = 420;
    expect(only('BattleWon', watch(game, 30_000))).toMatchObject([{ at: 30_000 }]);
  });
});

describe('a loss', () => {
  it.each([
    ['when 30 s are gone', { sheltered: true }, 'too_slow', 30_000],
    ['3 s after the last hero falls', {}, 'wiped_out', 7287],
    ['at once to an empty party', { party: {} }, 'empty_party', 0],
  ])('comes %s, and neither pays nor advances', (_when, scenario, cause, at) => {
    const game = soberAt({ stage: 10, ...scenario });
    expect(only('BattleLost', watch(game, at + 999))).toMatchObject([{ stage: 10, cause, at }]);
    expect(game.state.road).toMatchObject({ stage: 10, highestStage: 9 });
    expect(game.state.totals).toMatchObject({ losses: 1, battleGold: 0 });
  });

  it('is not yet counted while the party has lain less than 3 s', () => {
    const events = watch(soberAt({ stage: 10 }), 7286);
    expect(only('FighterFell', events)).toMatchObject([{ at: 4287, who: { side: 'heroes' } }]);
    expect(only('BattleLost', events)).toEqual([]);
  });
});

describe('the next fight', () => {
  it('starts with everyone up, at full HP', () => {
    const game = soberAt({ party: { wukong: 1, hunter_liu: 1 }, strategy: 'pack' });
    game.state.fight.heroes[0].hp = 100;
    game.state.fight.heroes[1].hp = 0;
    advance(game, 9000);
    expect(game.state.fight).toMatchObject({ stage: 2, startedAt: 9000, heroes: [{ hp: 160 }, { hp: 100 }] });
  });

  it('inherits the cooldowns', () => {
    expect(castTimes('heroes', watch(soberAt(), 9000))).toEqual([500, 8500]);
  });
});
