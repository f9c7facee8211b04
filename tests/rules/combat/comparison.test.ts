import { Comparison, gainOf, Rehearsal } from '../../../assets/scripts/rules/combat';
import { matchupOf } from '../../../assets/scripts/rules/systems/road';
import { gameAt } from '../scenario';
import { plainBoss } from './ring';

function compared(level: number, otherLevel: number) {
  const game = gameAt({ stage: 45, party: { wukong: 1, bajie: 1 } });
  const [before, after] = [level, otherLevel].map((level) => new Rehearsal(matchupOf(game, { stage: 45 }, { level })));
  const comparison = new Comparison(before, after);
  let longestStep = 0;
  while (!comparison.isDone) {
    const trials = before.trials + after.trials;
    comparison.step();
    longestStep = Math.max(longestStep, before.trials + after.trials - trials);
  }
  return { shift: comparison.shift, trials: after.trials, longestStep };
}

it('soon finds no shift where nothing has changed, ten trials to a step', () => {
  expect(compared(12, 12)).toEqual({ shift: undefined, trials: 40, longestStep: 10 });
});

it('tells the change in chance, when there is one', () => {
  expect(compared(1, 90).shift).toEqual({ measure: 'chance', before: 0, after: 100 });
});

it.each([
  [1, 3, 'damage', 1],
  [3, 1, 'damage', -1],
  [36, 40, 'time', 1],
  [40, 36, 'time', -1],
])('from level %i to %i, where the chance cannot move, tells the %s', (level, otherLevel, measure, sign) => {
  const { shift } = compared(level, otherLevel);
  expect([shift.measure, Math.sign(gainOf(shift))]).toEqual([measure, sign]);
});

it('tells the damage dealt to a boss who heals it all', () => {
  const encounter = plainBoss(1e6, 1, ['regrowth']);
  const [before, after] = [10, 11].map(
    (level) => new Rehearsal({ ...matchupOf(gameAt(), { stage: 1 }, { level }), encounter, leadIn: undefined }),
  );
  const comparison = new Comparison(before, after);
  while (!comparison.isDone) comparison.step();
  // A level is 15% more attack, before rounding.
  expect([comparison.shift.measure, Math.round(gainOf(comparison.shift) / 5) * 5]).toEqual(['damage', 15]);
});
