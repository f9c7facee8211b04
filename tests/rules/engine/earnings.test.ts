import { LEADER_LEVELS } from '../../../assets/scripts/data/leader';
import { advance, catchUp } from '../../../assets/scripts/rules';
import { earningsOf, waitMs, watchingMs } from '../../../assets/scripts/rules/engine/earnings';
import { refit } from '../../../assets/scripts/rules/party/refit';
import { gameAt, HOUR, MINUTE } from '../scenario';

describe('with 1 gold a millisecond from battle, and an income of 2', () => {
  const earnings = { battle: 1, watchedIncome: 2, awayIncome: 1 };

  it.each([
    ['nothing, for gold in hand', -5, 0],
    ['a few minutes at the full income, since they are no absence', 9 * MINUTE, 3 * MINUTE],
    ['hours at half the income', 6 * HOUR, 3 * HOUR],
    ['days at that pace too, since he looks in', 96 * HOUR, 48 * HOUR],
  ])('a player waits %s', (_, gold, ms) => {
    expect(waitMs(earnings, gold)).toBe(ms);
  });

  it('a player who watches waits less', () => {
    expect(watchingMs(earnings, 6 * HOUR)).toBe(2 * HOUR);
  });
});

it.each([2, 16])('is within a tenth of what %i hours at a wall really bring, with a look every eight', (hours) => {
  const game = gameAt({ stage: 30, party: { wukong: 8 }, holding: true });
  // Or he would grow stronger meanwhile, and farm faster.
  game.state.leader.level = LEADER_LEVELS.most;
  refit(game);
  advance(game, 10 * MINUTE);
  const [earnings, before] = [earningsOf(game), game.state.gold];
  for (let left = hours; left > 0; left -= 8) catchUp(game, Math.min(left, 8) * HOUR);
  expect(game.state.road.wall).not.toBeNull();
  expect(Math.abs(waitMs(earnings, game.state.gold - before) / (hours * HOUR) - 1)).toBeLessThan(0.1);
});
