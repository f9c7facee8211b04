import { advance } from '../../../assets/scripts/rules';
import { blows, blowTimes, gameAt, only, useSteadyLuck, watch } from '../scenario';

useSteadyLuck();

/** The leader alone and without his skill, at a level that makes the fight last. */
const duel = (stage: number, level: number) => gameAt({ stage, party: { wukong: level }, strategy: 'pack' });
const amounts = (dealt: number[][]) => dealt.map(([, amount]) => amount);

it('has General Yin land a heavy blow at 4 s', () => {
  expect(blows('enemies', watch(duel(10, 10), 4000))).toEqual([
    [1429, 36],
    [2858, 36],
    [4000, 79],
  ]);
});

it('has the Hermit Ox stun the party from 3 s to 5 s', () => {
  expect(blowTimes('heroes', watch(duel(20, 10), 6000))).toEqual([800, 1600, 2400, 5000, 5800]);
});

it('has the bandit chief strike 80% harder once under half HP', () => {
  expect(amounts(blows('enemies', watch(duel(30, 30), 5000)))).toEqual([88, 88, 158, 158]);
});

it('has the Gorge Dragon hit every hero at once', () => {
  const game = gameAt({ stage: 40, party: { wukong: 30, tang_monk: 30 }, strategy: 'pack' });
  expect(only('DamageDealt', watch(game, 3000)).filter(({ bySkill }) => bySkill)).toMatchObject([
    { at: 3000, to: { slot: 0 }, amount: 639 },
    { at: 3000, to: { slot: 1 }, amount: 700 },
  ]);
});

it('has Abbot Goldpool hide behind a shield of 12% of his HP', () => {
  const game = duel(50, 50);
  advance(game, 1600);
  expect(game.state.fight.enemies[0]).toMatchObject({ hp: 1_270_598, shield: 138_248 });
});

it("has the White Scholar take 40% off the party's blows from 2 s to 7 s", () => {
  expect(amounts(blows('heroes', watch(duel(60, 70), 7200)))).toEqual([
    360_677, 360_677, 216_406, 216_406, 216_406, 216_406, 216_406, 216_406, 360_677,
  ]);
});

it('has Master Lingxu heal a fifth of his HP once under 60%', () => {
  const game = duel(70, 90);
  game.state.fight.enemies[0].hp = 127_000_000;
  expect(only('Healed', watch(game, 800))).toMatchObject([{ at: 800, amount: 42_018_500 }]);
  expect(game.state.fight.enemies[0].hp).toBe(165_083_184);
});

it('has the Black Bear strike two and a half times as fast from 5 s to 9 s', () => {
  expect(blowTimes('enemies', watch(duel(80, 110), 11_000))).toEqual([
    1429, 2858, 4287, 5716, 6288, 6860, 7432, 8004, 8576, 9148, 10_577,
  ]);
});

it('has Yellow Wind hit the party and expose it to 40% more', () => {
  expect(amounts(blows('enemies', watch(duel(90, 120), 3750)))).toEqual([
    13_817_390, 13_817_390, 8_290_434, 19_344_346,
  ]);
});
