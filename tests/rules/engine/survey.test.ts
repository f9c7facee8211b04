import { advance, dispatch, stateHash, type Command, type Game } from '../../../assets/scripts/rules';
import { addItem } from '../../../assets/scripts/rules/party/warehouse/stock';
import { isReadyToBreakThrough } from '../../../assets/scripts/rules/systems/realms';
import { gameAt } from '../scenario';
import { surveyed } from './surveyed';

function withEveryWay(): Game {
  const game = gameAt({ stage: 70, party: { wukong: 47, tang_monk: 47 }, bench: ['nezha'], rank: 0 });
  game.state.leader.level = 30;
  addItem(game, { item: 'seven_star_sword', count: 1 });
  addItem(game, { item: 'blank_core', count: 7 });
  addItem(game, { item: 'realm_pill', count: 1 });
  return game;
}

it('finds no way but training for a party with nothing in hand', () => {
  const survey = surveyed(gameAt({ stage: 10 }));
  expect([survey.training.levels, survey.ways]).toEqual([8, []]);
});

it('lists each thing that could be done now but a swap, the cheapest first, and changes nothing', () => {
  const game = withEveryWay();
  const before = stateHash(game.state);
  const { ways } = surveyed(game);
  const costs = ways.map(({ cost }) => cost);
  expect(ways.map(({ kind }) => kind).sort()).toEqual(['breakthrough', 'cores', 'gear', 'pills', 'talents']);
  expect(costs).toEqual([...costs].sort((a, b) => a - b));
  expect(stateHash(game.state)).toBe(before);
});

it.each<[string, Command[]]>([
  ['gear', [{ type: 'WearBestParty' }]],
  ['talents', [{ type: 'LearnRecommended' }]],
  ['cores', [{ type: 'RefineCores' }, { type: 'RefineCores' }]],
  ['pills', [{ type: 'TakePills' }]],
])('promises for %s the smaller price that is left once it is done', (kind, commands) => {
  const game = withEveryWay();
  const { training, ways } = surveyed(game);
  const { levels, cost } = ways.find((way) => way.kind === kind);
  for (const command of commands) expect(dispatch(game, command)).toBeUndefined();
  expect(surveyed(game).training).toEqual({ levels, cost });
  expect(cost).toBeLessThan(training.cost);
});

it('does not offer a breakthrough that the party would lose', () => {
  expect(surveyed(gameAt({ stage: 70, party: { wukong: 10 }, rank: 0 })).ways).toEqual([]);
});

it('counts every breakthrough in a row that a party far past its knee would win', () => {
  const game = gameAt({ stage: 300, party: { wukong: 250, nezha: 250 }, rank: 0 });
  const [way] = surveyed(game).ways;
  for (let tries = 0; tries < 20 && isReadyToBreakThrough(game); tries++) {
    dispatch(game, { type: 'BreakThrough' });
    advance(game, 35_000);
  }
  expect(game.state.realm.rank).toBeGreaterThan(3);
  expect(way).toMatchObject({ kind: 'breakthrough', times: game.state.realm.rank });
});
