// Skill power adds ⌊100 p / (p + 200)⌋ percent: 4% at 10, 6% at 14 and 7% at 16.
import { advance, createGame } from '../../../assets/scripts/rules';
import { soberAt } from '../leader/sparring';
import { useSteadyLuck, blows, blowTimes, only, watch } from '../scenario';
import { giveStatus } from './deeds';

useSteadyLuck();

const hps = (bodies: { hp: number }[]) => bodies.map(({ hp }) => hp);

it('has Wukong hit one enemy of a pack three times as hard', () => {
  const game = soberAt({ stage: 7 });
  advance(game, 500);
  expect(hps(game.state.fight.enemies)).toEqual([86, 146, 146]);
});

it('has Tripitaka heal a fifth of full HP, never past it, and never the fallen', () => {
  const game = soberAt({ party: { tang_monk: 1, sha_wujing: 1, hunter_liu: 1, earth_god: 1 }, strategy: 'pack' });
  [110, 50, 0, 130].forEach((hp, slot) => (game.state.fight.heroes[slot].hp = hp));
  game.state.party[0].strategy = 'ally_hurt';
  const healing = createGame(game.state);
  expect(only('Healed', watch(healing, 500)).map(({ amount }) => amount)).toEqual([10, 42]);
  expect(hps(game.state.fight.heroes)).toEqual([120, 92, 0, 130]);
});

it('has Hunter Liu expose his target to 30% more damage', () => {
  const amounts = blows('heroes', watch(soberAt({ party: { hunter_liu: 1 } }), 7000)).map(([, amount]) => amount);
  expect(amounts).toEqual([29, 18, 18, 18, 18, 18, 18, 18]);
});

it("has the Earth God take 40% off the enemy's blows for 9 s", () => {
  const amounts = blows('enemies', watch(soberAt({ party: { earth_god: 1 } }), 10_000)).map(([, amount]) => amount);
  expect(amounts).toEqual([7, 7, 7, 7, 12]);
});

it('has Bajie hit a whole pack and stun it for 1.5 s', () => {
  const game = soberAt({ stage: 7, party: { bajie: 1 } });
  advance(game, 500);
  // 41 attack in the front row, times 228%, and half as much again for wood on earth.
  expect(hps(game.state.fight.enemies)).toEqual([9, 7, 7]);
  for (const body of game.state.fight.enemies) body.shield = 999;
  expect(blowTimes('enemies', watch(game, 2400))).toEqual([2000, 2858]);
});

it('has the Dragon Horse hasten every ally by 30% for 6 s', () => {
  const game = soberAt({ stage: 10, party: { wukong: 1, dragon_horse: 1 }, sheltered: true });
  const leaders = only('DamageDealt', watch(game, 8000)).filter(
    ({ from, bySkill }) => from.side === 'heroes' && from.slot === 0 && !bySkill,
  );
  expect(leaders.map(({ at }) => at)).toEqual([800, 1415, 2030, 2645, 3260, 3875, 4490, 5105, 5720, 6335, 6950, 7750]);
});

it('has Sha Wujing raise a shield that is spent before any HP', () => {
  const game = soberAt({ party: { sha_wujing: 1 } });
  const [body] = game.state.fight.heroes;
  advance(game, 1429);
  expect(body).toMatchObject({ shield: 21, hp: 200 });
  advance(game, 3 * 1786);
  expect(body).toMatchObject({ shield: 0, hp: 194 });
});

it('has Nezha burn a whole pack, and strike 30% harder for 4 s', () => {
  const game = soberAt({ stage: 7, party: { nezha: 1 } });
  // So that he fells nobody, which would set off his role.
  for (const body of game.state.fight.enemies) body.shield = 999;
  expect(blows('heroes', watch(game, 4500)).map(([, amount]) => amount)).toEqual([
    59, 59, 59, 20, 20, 20, 20, 20, 20, 20, 20, 16,
  ]);
});

it('keeps a stunned hero from casting until the stun ends', () => {
  const game = soberAt();
  giveStatus(game, game.heroes[0], 'stun', 100, 2000);
  expect(only('SkillCast', watch(game, 3000))).toMatchObject([{ at: 2000 }]);
});

it('lets no haste, however great, stop the clock', () => {
  const game = soberAt({ strategy: 'pack' });
  giveStatus(game, game.heroes[0], 'haste', 1e9, 2000);
  expect(blowTimes('heroes', watch(game, 802))).toEqual([800, 801, 802]);
});
