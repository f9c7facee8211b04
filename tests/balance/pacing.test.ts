import { OPENING_MS, travel, type Journey } from '../../tools/balance/journey';
import {
  EARLY_TARGETS,
  isMet,
  OPENING_TARGETS,
  stageReachedAt,
  TARGETS,
  type Target,
} from '../../tools/balance/pacing';
import { HOUR } from '../rules/scenario';

function missed(targets: readonly Target[], journey: Journey) {
  return targets
    .filter((target) => !isMet(target, target.measure(journey, journey)))
    .map(({ moment, measure }) => `${moment}: ${measure(journey, journey)}`);
}

// For ten minutes the casual bot plays just as the active one does.
it.each([1, 2, 3, 4, 5])('keeps the pace of the first ten minutes, from seed %i', (seed) => {
  expect(missed(OPENING_TARGETS, travel({ bot: 'active', seed, mostMs: OPENING_MS }))).toEqual([]);
});

describe('in the first three days', () => {
  let casual: Journey;
  beforeAll(() => void (casual = travel({ bot: 'casual', seed: 1, mostMs: 73 * HOUR })));

  it('the casual bot keeps the pace', () => {
    expect(missed(EARLY_TARGETS, casual)).toEqual([]);
  });

  it('it comes as far as the careless bot does in four, which takes half as long again at least', () => {
    const careless = travel({ bot: 'careless', seed: 1, mostMs: 97 * HOUR });
    const stage = careless.stagesAt.length;
    expect(stageReachedAt(careless, stage) / stageReachedAt(casual, stage)).toBeGreaterThan(1.5);
  });

  it('no row about a later stage counts as met', () => {
    expect(missed(TARGETS, casual)).toEqual(expect.arrayContaining(['Stage 300: NaN', 'Stage 810: NaN']));
  });
});

it('misses the targets of the opening when nobody taps', () => {
  const moments = missed(OPENING_TARGETS, travel({ bot: 'none', seed: 1, mostMs: OPENING_MS }));
  expect(moments).toEqual(expect.arrayContaining(['First upgrade: NaN', 'Story opens: NaN']));
});
