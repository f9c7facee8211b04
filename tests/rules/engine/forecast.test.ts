import { Rehearsal } from '../../../assets/scripts/rules/combat';
import { heroesAtRisk, verdictOf } from '../../../assets/scripts/rules/engine';
import { matchupOf } from '../../../assets/scripts/rules/systems/road';
import { gameAt } from '../scenario';

it.each([
  [100, 0, 15_000, 'beatable'],
  [100, 0, 15_001, 'likely'],
  [75, 0, 9000, 'beatable'],
  [74, 0, 9000, 'close'],
  [25, 75, 29_000, 'close'],
  [24, 38, 29_000, 'too_slow'],
  [24, 39, 29_000, 'too_frail'],
])('calls %i wins and %i wipes in 100, in %i ms, %s', (wins, wipes, meanMs, verdict) => {
  expect(verdictOf({ trials: 100, wins, wipes, chancePercent: wins, meanMs })).toBe(verdict);
});

it('names the heroes who fall, even in a fight that is won', () => {
  const game = gameAt({ stage: 45, party: { tang_monk: 1, wukong: 48 } });
  const rehearsal = new Rehearsal(matchupOf(game, { stage: 45 })).run(40);
  expect([rehearsal.wins, heroesAtRisk(rehearsal)]).toEqual([40, ['tang_monk']]);
});
