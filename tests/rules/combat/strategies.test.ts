import { advance, dispatch } from '../../../assets/scripts/rules';
import { soberAt } from '../leader/sparring';
import { useSteadyLuck, castTimes, watch, type Scenario } from '../scenario';

useSteadyLuck();

/** When the party casts in its first 5 s, with the first enemy at the HP given. */
function casts(scenario: Scenario, enemyHp?: number) {
  const game = soberAt(scenario);
  if (enemyHp) game.state.fight.enemies[0].hp = enemyHp;
  return castTimes('heroes', watch(game, enemyHp ? 500 : 5000));
}

it.each([
  ['common', 'hunter_liu', [500, 15_500]],
  ['rare', 'dragon_horse', [500, 12_500, 24_500]],
  ['epic', 'bajie', [500, 10_500, 20_500]],
  ['legend', 'wukong', [500, 8500, 16_500, 24_500]],
])('casts a %s skill "when ready" each time its cooldown ends', (_rarity, id, times) => {
  expect(castTimes('heroes', watch(soberAt({ stage: 30, party: { [id]: 1 }, sheltered: true }), 29_000))).toEqual(
    times,
  );
});

it('holds a skill on "bosses first" for boss fights', () => {
  expect(casts({ stage: 1, strategy: 'bosses_first' })).toEqual([]);
  expect(casts({ stage: 10, strategy: 'bosses_first' })).toEqual([500]);
});

it('casts on "ally hurt" in the instant that an ally drops under 50%', () => {
  expect(casts({ stage: 10, strategy: 'ally_hurt' })).toEqual([4000]);
});

it.each([
  [80, []],
  [79, [500]],
  [0, []],
])('with an ally at %i of 160 HP, casts on "ally hurt" at %j', (hp, times) => {
  const game = soberAt({ party: { wukong: 1, tang_monk: 1 } });
  game.state.party[0].skillAt = 8000;
  game.state.fight.heroes[0].hp = hp;
  expect(castTimes('heroes', watch(game, 1000))).toEqual(times);
});

it('casts on "pack" only at several enemies above 70% of their HP', () => {
  expect(casts({ stage: 1, strategy: 'pack' })).toEqual([]);
  expect(casts({ stage: 7, strategy: 'pack' }, 17)).toEqual([500]);
  expect(casts({ stage: 7, strategy: 'pack' }, 16)).toEqual([]);
});

it('casts on "opening" always on an ordinary stage, and on a boss only above 50%', () => {
  expect(casts({ stage: 1, strategy: 'opening' }, 10)).toEqual([500]);
  expect(casts({ stage: 10, strategy: 'opening' }, 1401)).toEqual([500]);
  expect(casts({ stage: 10, strategy: 'opening' }, 1400)).toEqual([]);
});

it.each(['wukong', 'hunter_liu', 'bajie', 'nezha'])('starts the attack skill of %s on "when ready"', (id) => {
  expect(soberAt({ party: { [id]: 1 } }).state.party[0].strategy).toBe('when_ready');
});

it('casts a held skill as soon as the player frees it', () => {
  const game = soberAt({ strategy: 'bosses_first' });
  advance(game, 1000);
  dispatch(game, { type: 'SetStrategy', heroId: 'wukong', strategy: 'when_ready' });
  expect(game.state.party[0].skillAt).toBe(9000);
  expect(game.state.fight.enemies[0].hp).toBe(118);
});

it('refuses a strategy for a hero who has not joined', () => {
  expect(dispatch(soberAt(), { type: 'SetStrategy', heroId: 'nezha', strategy: 'pack' })).toEqual({
    reason: 'not_joined',
  });
});
