import { advance, dispatch, newGame, stateHash, type Game } from '../../../assets/scripts/rules';
import { gameAt, only, watch } from '../scenario';
import { surveyed } from './surveyed';

function followAdvice(game: Game) {
  const { state } = game;
  const advice = surveyed(game).training;
  if (!advice) throw new Error(`No advice at stage ${state.road.stage}`);
  state.gold = advice.cost;
  for (let level = 0; level < advice.levels; level++) dispatch(game, { type: 'TrainParty', amount: 1 });
  return state.gold;
}

it.each([1, 2, 3])('wins nine walls in ten at the next try, for the price that it names (seed %i)', (seed) => {
  const game = newGame(seed);
  const { road, realm } = game.state;
  realm.rank = 26;
  const walls: number[] = [];
  while (road.highestStage < 90 && walls.length < 90) {
    for (const { stage } of only('BattleLost', watch(game, 500))) {
      if (stage < road.stage) continue;
      walls.push(stage);
      expect(followAdvice(game)).toBe(0);
    }
  }
  expect(walls.length).toBeGreaterThan(10);
  expect(new Set(walls).size / walls.length).toBeGreaterThanOrEqual(0.9);
});

it('asks nothing of a party that is strong enough', () => {
  expect(surveyed(gameAt({ stage: 10, party: { wukong: 30 } })).training).toEqual({ levels: 0, cost: 0 });
});

it('is the same whatever focus the leader has', () => {
  const game = gameAt({ stage: 10 });
  const levels = [0, 12_000].map((focusHundredths) => {
    Object.assign(game.state.leader, { focusHundredths });
    return surveyed(game).training.levels;
  });
  expect(levels).toEqual([8, 8]);
});

it('names levels past the knee, at their price', () => {
  const { levels, cost } = surveyed(gameAt({ stage: 40, party: { wukong: 30 }, rank: 0 })).training;
  let [price, total] = [910, 0];
  for (let level = 0; level < levels; level++, price = Math.floor((price * 115) / 100)) total += price;
  expect([levels > 1, cost]).toEqual([true, total]);
});

it('leaves the real game untouched', () => {
  const game = gameAt({ stage: 10 });
  advance(game, 9000);
  const before = stateHash(game.state);
  surveyed(game);
  expect(stateHash(game.state)).toBe(before);
});
