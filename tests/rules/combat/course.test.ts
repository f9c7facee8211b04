import { Course, Rehearsal, typicalTrial } from '../../../assets/scripts/rules/combat';
import { gameAt } from '../scenario';
import { plainBoss } from './ring';

function against(hp: number, attack: number) {
  const encounter = plainBoss(hp, attack);
  return { party: ['hunter_liu'] as const, heroes: gameAt({ party: { hunter_liu: 1 } }).heroes, encounter };
}

it('starts both sides at full HP, and leaves a foe that has fallen on the floor', () => {
  const course = new Course(against(30, 0)).run(5);
  expect([0, 29_000].map((ms) => course.hpPercent('foes', ms, 0.9))).toEqual([100, 0]);
  expect([0, 29_000].map((ms) => course.hpPercent('party', ms, 0.1))).toEqual([100, 100]);
});

it('shows the party falling at the blow that fells it', () => {
  const course = new Course(against(1e6, 1e6)).run(5);
  expect([750, 1000].map((ms) => course.hpPercent('party', ms, 0.5))).toEqual([100, 0]);
});

it('ends where the trials of a rehearsal end', () => {
  const matchup = against(5000, 0);
  const left = new Rehearsal(matchup, 7).run(9).results.map(({ hpLeftPercent }) => hpLeftPercent);
  const course = new Course(matchup, 7).run(9);
  expect(course.hpPercent('foes', 30_000, 0)).toBeCloseTo(Math.min(...left));
  expect(course.hpPercent('foes', 30_000, 1)).toBeCloseTo(Math.max(...left));
});

it('takes the middle win by time and the middle loss by HP left, and none of a kind that never happened', () => {
  const win = (ms: number) => ({ outcome: 'won' as const, ms, hpLeftPercent: 0 });
  const loss = (hpLeftPercent: number) => ({ outcome: 'too_slow' as const, ms: 30_000, hpLeftPercent });
  const results = [win(9000), loss(40), win(20_000), loss(5), win(12_000), loss(90)];
  expect([typicalTrial(results, 'win'), typicalTrial(results, 'loss')]).toEqual([4, 1]);
  expect(typicalTrial([win(9000)], 'loss')).toBeUndefined();
});
