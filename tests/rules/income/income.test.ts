import { advance, newGame } from '../../../assets/scripts/rules';
import { incomePerSecond } from '../../../assets/scripts/rules/systems/income/income';
import { gameAt, MINUTE } from '../scenario';

it('pays a new game 5 gold at each whole second', () => {
  const game = newGame(1);
  advance(game, 999);
  expect(game.state.gold).toBe(0);
  advance(game, 1);
  expect(game.state.gold).toBe(5);
});

it('adds 2 for each stage cleared, wherever the party fights, beside battle gold', () => {
  const game = gameAt({ stage: 1, cleared: 10, holding: true });
  advance(game, MINUTE);
  const { gold, totals } = game.state;
  expect(totals.passiveGold).toBe(1500);
  expect(totals.wins).toBeGreaterThan(0);
  expect(gold).toBe(1500 + 20 * totals.wins);
});

it.each([
  [9, 9, 25],
  [10, 1, 27.5],
  [19, 11, 30],
  [50, 30, 45],
])("counts each hero's own tens of levels: %i and %i make 25 into %d", (wukong, tang_monk, income) => {
  expect(incomePerSecond(gameAt({ cleared: 10, party: { wukong, tang_monk } }))).toBe(income);
});

it.each([
  [10 * MINUTE - 1, 25],
  [10 * MINUTE, 26.25],
  [99 * MINUTE, 36.25],
  [100 * MINUTE, 37.5],
  [200 * MINUTE, 37.5],
])('adds 5%% for each 10 minutes of the sitting, up to 50%%: after %i ms, 25 is %d', (spanMs, income) => {
  const game = gameAt({ cleared: 10, holding: true });
  advance(game, spanMs);
  expect(incomePerSecond(game)).toBe(income);
});

it('adds the bonuses together, and does not multiply them', () => {
  const game = gameAt({ cleared: 10, party: { wukong: 20 }, holding: true });
  advance(game, 20 * MINUTE);
  expect(incomePerSecond(game)).toBe(32.5);
});

it('pays whole gold, and loses no fraction', () => {
  const game = gameAt({ cleared: 10, party: { wukong: 10 }, holding: true });
  const paid = [1, 2, 3, 4].map(() => {
    advance(game, 1000);
    return game.state.totals.passiveGold;
  });
  expect(paid).toEqual([27, 55, 82, 110]);
});
