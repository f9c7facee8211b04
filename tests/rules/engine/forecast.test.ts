import { stageAt } from '../../../assets/scripts/rules/core/stages';
import { forecast, killTimeMs, verdictFor } from '../../../assets/scripts/rules/engine/forecast';
import { gameAt } from '../scenario';

it('estimates 4.7 s for 400 HP at 85.3 DPS', () => {
  expect((killTimeMs(400, 85.3) / 1000).toFixed(1)).toBe('4.7');
});

it('takes a party with no DPS to have 0.1', () => {
  expect(forecast(gameAt({ party: {} }), stageAt(1)).killMs).toBe(2_000_000);
});

it.each([
  [15_000, 'beatable'],
  [15_001, 'close'],
  [30_000, 'close'],
  [30_001, 'too_slow'],
])('shows a fight of %i ms as %s', (killMs, verdict) => {
  expect(verdictFor(killMs)).toBe(verdict);
});

it('warns when the party would fall first, and only then', () => {
  const game = gameAt();
  expect(forecast(game, stageAt(1))).toEqual({ dps: 25, killMs: 8000, verdict: 'beatable', mostDown: 0 });
  const hunter = gameAt({ party: { hunter_liu: 1 } });
  expect(forecast(hunter, stageAt(5))).toMatchObject({ dps: 14, verdict: 'close', mostDown: 1 });
});

it('counts the heroes who fall in a fight that is won', () => {
  const game = gameAt({ party: { wukong: 56, tang_monk: 1, hunter_liu: 1, earth_god: 1, bajie: 1 } });
  expect(forecast(game, stageAt(50))).toMatchObject({ verdict: 'close', mostDown: 4 });
});

it('tells a fight that skills can win from one that is too slow', () => {
  const verdictAt = (wukong: number) => forecast(gameAt({ party: { wukong } }), stageAt(10));
  expect(verdictAt(9)).toMatchObject({ verdict: 'by_skills', dps: 68.75 });
  expect(verdictAt(2).verdict).toBe('too_slow');
});
