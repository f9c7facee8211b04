import { formatNumber } from '../../../assets/scripts/components/text/numbers';
import { advance, catchUp, dispatch, rehearse, stateHash } from '../../../assets/scripts/rules';
import { stageAt } from '../../../assets/scripts/rules/core';
import { trainingCost } from '../../../assets/scripts/rules/systems/training';
import { gameAt, MINUTE, only, reloaded, saveOf, watch } from '../scenario';
import { fullestGame } from './fullest';

function numbersIn(value: unknown, seen = new Set<unknown>()): number[] {
  if (typeof value === 'number') return [value];
  if (typeof value !== 'object' || value === null || seen.has(value)) return [];
  seen.add(value);
  return Object.values(value).flatMap((each) => numbersIn(each, seen));
}

describe('at the last stage, with everything at its most', () => {
  it('every amount is finite, in the state, the fighters and each blow', () => {
    const game = fullestGame();
    const events = watch(game, MINUTE);
    const stats = game.heroes.flatMap(({ attack, maxHp, defence }) => [attack, maxHp, defence]);
    const report = rehearse(game, { stage: 2070, trials: 5 });
    const amounts = [...numbersIn([game.state, events, report, game.bonuses]), ...stats, trainingCost(3000, 30)];
    expect(only('BattleWon', events).length).toBeGreaterThan(20);
    expect(amounts.filter((amount) => !(Math.abs(amount) < 1e200))).toEqual([]);
  });

  it('the save is under 100 KB, even while away with a report unread, and opens whole', () => {
    const game = fullestGame();
    catchUp(game, 10 * MINUTE);
    dispatch(game, { type: 'Leave' });
    advance(game, MINUTE);
    expect(Buffer.byteLength(saveOf(game))).toBeLessThan(100_000);
    expect(stateHash(reloaded(game).state)).toBe(stateHash(game.state));
  });

  it("the boss's HP reads in seven characters", () => {
    // 2 × 200 × (1 + 2069 × 0.2) × 1.3⁶⁰ × 1.17⁹⁰ × 1.19¹⁸⁹⁰
    const shown = (['zh', 'en'] as const).map((language) =>
      formatNumber(stageAt(2070).hp, { language, scientific: false }, 'down'),
    );
    expect(shown).toEqual(['9.4e160', '9.4e160']);
  });
});

it('asks 99 wins before the last boss, and then keeps the party earning there', () => {
  const game = gameAt({ stage: 2069, party: { wukong: 2800, nezha: 2800 } });
  const won = only('BattleWon', watch(game, 5 * MINUTE)).map(({ stage }) => stage);
  expect([won.indexOf(2070), new Set(won.slice(99))]).toEqual([99, new Set([2070])]);
  expect(game.state.road).toMatchObject({ stage: 2070, highestStage: 2070, wall: null });
  expect(dispatch(game, { type: 'Rebirth' })).toBeUndefined();
});
