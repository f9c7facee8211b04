import { advance } from '../../../assets/scripts/rules';
import { stageAt } from '../../../assets/scripts/rules/core/stages';
import { refit } from '../../../assets/scripts/rules/party/refit';
import { expToNext, gainExp, winsToNextLevel } from '../../../assets/scripts/rules/systems/leader/exp';
import { pointsInHand } from '../../../assets/scripts/rules/systems/leader/talents';
import { gameAt, only, watch } from '../scenario';

function atLevel(level: number) {
  const game = gameAt();
  game.state.leader.level = level;
  refit(game);
  return game;
}

it('asks 50 EXP for the second level, and 30 more for each after it', () => {
  expect([1, 2, 3, 80].map(expToNext)).toEqual([50, 80, 110, 2420]);
});

it('pays EXP for a win, and none for a loss', () => {
  const [winner, loser] = [gameAt(), gameAt({ stage: 30 })];
  advance(winner, 7000);
  advance(loser, 8000);
  expect([winner.state.leader.exp, winner.state.totals.exp]).toEqual([10, 10]);
  expect(loser.state.totals).toMatchObject({ losses: 1, exp: 0 });
});

it('carries the excess over, through several levels if need be', () => {
  const game = gameAt();
  gainExp(game, stageAt(200));
  expect(game.state.leader).toMatchObject({ level: 3, exp: 20 });
});

it('gives attack, HP and a talent point for a level, at once', () => {
  const game = gameAt({ stage: 10, party: { wukong: 50 } });
  expect(only('LeaderLevelled', watch(game, 600))).toMatchObject([{ level: 2 }]);
  expect([game.heroes[0].attack, pointsInHand(game.state)]).toEqual([16_486, 1]);
  expect(atLevel(11).heroes[0]).toMatchObject({ attack: 24, maxHp: 192 });
});

it('adds the EXP bonus', () => {
  const game = gameAt();
  game.state.realm.boons.second_reading = 2;
  refit(game);
  gainExp(game, stageAt(1));
  expect(game.state.leader.exp).toBe(15);
});

it.each([
  [11, 20],
  [12, 10],
  [13, 5],
  [40, 0],
])('pays a leader of level %i %i EXP on stage 101, whose par is 11', (level, exp) => {
  const game = atLevel(level);
  gainExp(game, stageAt(101));
  expect(game.state.leader.exp).toBe(exp);
});

it('saves up parts of an EXP', () => {
  const game = atLevel(8);
  for (let wins = 0; wins < 4; wins++) gainExp(game, stageAt(1));
  expect(game.state.leader).toMatchObject({ exp: 1, expThousandths: 248 });
});

it('pays many wins at once what it would one by one', () => {
  const [lump, single] = [gameAt(), gameAt()];
  gainExp(lump, stageAt(55), 3000);
  for (let wins = 0; wins < 3000; wins++) gainExp(single, stageAt(55));
  expect(lump.state.leader).toEqual(single.state.leader);
});

it('counts the wins to the next level', () => {
  expect(winsToNextLevel(atLevel(4), stageAt(1))).toBe(28);
  expect(winsToNextLevel(atLevel(40), stageAt(1))).toBe(Infinity);
});

it.each([
  ['a day of nothing but wins on stage 89', 89, 43_000, 20],
  ['a week of them on the last ordinary stage', 809, 7 * 43_000, 80],
  ['a year of them', 809, 365 * 43_000, 81],
])('paces levels: %s', (_span, stage, wins, level) => {
  const game = gameAt();
  gainExp(game, stageAt(stage), wins);
  expect(game.state.leader.level).toBe(level);
});
