import { partyDps } from '../../../assets/scripts/rules/combat/profile';
import { nextLevelStats, skillBonusPercent } from '../../../assets/scripts/rules/party/stats';
import { trainingCost } from '../../../assets/scripts/rules/systems/training/prices';
import { gameAt } from '../scenario';

const ladder = [{ attack: 20, hp: 100, skillPower: 10 }];
while (ladder.length < 5060) ladder.push(nextLevelStats(ladder[ladder.length - 1]));

it.each([
  [2, 23, 112, 11],
  [10, 63, 272, 19],
  [50, 16_163, 24_928, 665],
])('grows attack 20, HP 100 and skill 10 by level %i to %i, %i and %i', (level, attack, hp, skillPower) => {
  expect(ladder[level - 1]).toEqual({ attack, hp, skillPower });
});

it.each([
  ['2³¹', 135, 2 ** 31],
  ['2⁵³', 244, 2 ** 53],
  ['every finite number', 5060, Number.MAX_VALUE],
])('takes attack past %s at level %i', (_name, level, bound) => {
  expect(ladder.findIndex(({ attack }) => attack > bound) + 1).toBe(level);
});

it('keeps attack exact to the last digit up to 2⁵³', () => {
  expect(ladder[242].attack).toBe(8_378_024_741_618_601);
});

it.each([
  [1, 11],
  [10, 110],
  [50, 2510],
])('prices training from level %i at %i gold', (level, cost) => {
  expect(trainingCost(level, 50)).toBe(cost);
});

it("sums attack × attack speed for the party's DPS", () => {
  expect(partyDps(gameAt({ party: { wukong: 10, bajie: 1 } }).heroes)).toBe(104.375);
});

it.each([
  [10, 4],
  [200, 50],
  [1e9, 99],
])('turns skill power %i into a bounded bonus of %i%%', (power, percent) => {
  expect(skillBonusPercent(power)).toBe(percent);
});
