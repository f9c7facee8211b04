import { BOSS_RULES } from '../../../assets/scripts/data/bossRules';
import { TRIAL_DAYS } from '../../../assets/scripts/data/dayTrial';
import { trialOn } from '../../../assets/scripts/rules';
import type { Rehearsal, TrialResult } from '../../../assets/scripts/rules/combat';
import { lentPerk, playEntry, scoreOf, trialRehearsal } from '../../../assets/scripts/rules/systems/dayTrial';
import { drawOn, rulesAt } from '../../../assets/scripts/rules/systems/dayTrial/draw';
import { plainEntry, withPiece } from '../../../assets/scripts/rules/systems/dayTrial/entry';
import { setTrial } from '../../../assets/scripts/rules/systems/dayTrial/examiner';
import { expertAttempt } from '../../../tools/bots/dayTrial';
import { DAY, plainOn } from './trials';

const daysFrom = (first: number, count: number) => Array.from({ length: count }, (_, index) => first + index);

describe('the draw', () => {
  it('brings each of 78 bosses before any comes again, and each twist once a week', () => {
    const draws = daysFrom(-40, 78).map(drawOn);
    expect(draws.map(({ chapter }) => chapter).sort((a, b) => a - b)).toEqual(daysFrom(4, 78));
    expect(new Set(draws.slice(0, 7).map(({ twist }) => twist)).size).toBe(7);
  });

  it('lends ten heroes and eight pieces, with two answers to each rule of the boss', () => {
    for (const day of [...daysFrom(DAY, 400), TRIAL_DAYS.first, TRIAL_DAYS.last]) {
      const { heroes, gear, chapter } = drawOn(day);
      const answers = rulesAt(chapter).map((id) => BOSS_RULES[id].answers.filter((hero) => heroes.includes(hero)));
      expect([new Set(heroes).size, new Set(gear).size, answers.length > 0]).toEqual([10, 8, true]);
      expect(answers.filter(({ length }) => length < 2)).toEqual([]);
    }
  });
});

describe('what is lent', () => {
  const fighters = (twist) => {
    const trial = { ...trialOn(DAY), twist };
    const party = ['bajie', 'hunter_liu', 'nezha', 'woodcutter', 'tang_monk'] as const;
    return trialRehearsal(trial, { ...plainOn(DAY), party }).matchup.heroes;
  };
  const attackGains = (twist) =>
    fighters(twist).map(({ attack }, place) => Math.round((10 * attack) / fighters('sharp')[place].attack) / 10);

  it('scales early gear up and late gear down to 40%', () => {
    expect([lentPerk('black_tassel').bonuses, lentPerk('deer_staff').bonuses]).toEqual([
      { attack: 40 },
      { attack: 32, hp: 8 },
    ]);
  });

  it('gives a twist only to those whom it names', () => {
    expect(attackGains('vanguard')).toEqual([2, 2, 1, 1, 1]);
    expect(attackGains('underdogs')).toEqual([1, 1.8, 1, 1.8, 1]);
    expect([fighters('sharp')[0].skill.do.length, fighters('starry')[0].skill.do.length]).toEqual([2, 4]);
  });

  it('trades a piece that another place has', () => {
    const entry = { ...plainOn(DAY), gear: ['bone_mask', 'deer_staff', 'cold_razor'] as const };
    expect(withPiece(entry, 'cold_razor', 0).gear).toEqual(['cold_razor', 'deer_staff', 'bone_mask']);
  });
});

describe('the score', () => {
  const scoreFor = (result: Partial<TrialResult>, falls: number[]) =>
    scoreOf({
      results: [result],
      heroes: falls.map((count) => ({ falls: count })),
      matchup: { encounter: { limitMs: 30_000 } },
    } as Rehearsal);

  it('of a win is 1,000, with 50 for a second to spare and 40 for a hero who never fell', () => {
    expect(scoreFor({ outcome: 'won', ms: 19_500 }, [0, 1, 0, 0, 1])).toBe(1645);
  });

  it('of a loss is the share of the work that was done, healed damage included', () => {
    expect(scoreFor({ outcome: 'too_slow', dealtPercent: 62.5, hpLeftPercent: 37.5 }, [0])).toBe(625);
    expect(scoreFor({ outcome: 'wiped_out', dealtPercent: 25, hpLeftPercent: 100 }, [1])).toBe(200);
  });
});

it('sets every boss so that the last mark can be earned', () => {
  const short = daysFrom(DAY, 78).filter((day) => {
    const { trial, model } = setTrial(day);
    return scoreOf(playEntry(trial, model)) < 1500;
  });
  expect(short).toEqual([]);
});

it('is lost by the plain party and well won by the expert, with another party each day', () => {
  const attempts = daysFrom(DAY, 3).map(expertAttempt);
  for (const { trial, score } of attempts) {
    expect(scoreOf(playEntry(trial, plainEntry(trial)))).toBeLessThan(1000);
    expect(score).toBeGreaterThan(1500);
  }
  expect(new Set(attempts.map(({ entry }) => [...entry.party].sort().join())).size).toBe(3);
});
