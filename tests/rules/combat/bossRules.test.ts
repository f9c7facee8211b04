// Each rule with and without its answer, in the round numbers of `ring`.
import { give, hit, mark, shield } from '../../../assets/scripts/data/actions';
import { castTimes, only } from '../scenario';
import { caster, ring } from './ring';

const CLEANSER = caster([{ kind: 'cleanse', target: 'allies' }]);
const ON_WIND_UP = { when: { if: 'foe_has', status: 'winding' } } as const;

it.each([
  ['mist', 'exposed'],
  ['nimble', 'slow'],
  ['frost', 'burn'],
  ['watchful', 'blind'],
] as const)('has %s take 70%% off a blow, and add 30%% while the boss is under %s', (rule, status) => {
  expect(ring([rule], [caster([give('foe', status, 0, 2000)])], 3000).dealt).toEqual([1300, 1300, 300]);
});

it('has scales take 68% off until 300 hits have worn them away', () => {
  expect(ring(['scales'], [caster([hit('foe', 100, 298)])], 3000).dealt).toEqual([320, 320, 320, 1000]);
});

it('has iron hide stop strikes and not skills', () => {
  expect(ring(['iron_hide'], [caster([hit('foe', 300)])], 1000).dealt).toEqual([3000, 80]);
});

it('has a drowsy boss wake at 4 s, and drop its guard while stunned', () => {
  expect(ring(['drowsy'], [{}], 5000).dealt).toEqual([1000, 1000, 1000, 250, 250]);
  expect(ring(['drowsy'], [caster([mark('foe', 'stun', 4000)])], 5000).dealt).toEqual([1000, 1000, 1000, 1000, 250]);
});

it('has a stripped bell stay off until it is renewed at 15 s', () => {
  expect(ring(['bell'], [{}], 1000).dealt).toEqual([250]);
  expect(ring(['bell'], [caster([{ kind: 'dispel', target: 'foe' }])], 16_000).dealt.slice(-2)).toEqual([1000, 250]);
});

it('has a blaze ward the boss and scorch everyone, unless it is soaked', () => {
  expect(ring(['blaze'], [{}, {}], 1000)).toMatchObject({ dealt: [350, 350], heroHps: [970, 970] });
  expect(ring(['blaze'], [caster([mark('foe', 'soaked', 2000)])], 1000)).toMatchObject({
    dealt: [1000],
    heroHps: [1000],
  });
});

it('has regrowth heal 7% a second, unless the boss is poisoned', () => {
  expect(ring(['regrowth'], [caster([hit('foe', 5000)])], 1000).bossHp).toBe(56_000);
  expect(ring(['regrowth'], [caster([hit('foe', 5000), give('foe', 'poison', 10, 5000)])], 1000).bossHp).toBe(49_000);
});

it('has a leech heal 12% by a strike, but not by one on a shield', () => {
  expect(ring(['leech'], [caster([hit('foe', 5000)])], 2000).bossHp).toBe(60_000);
  expect(ring(['leech'], [caster([hit('foe', 5000), shield('self', 10)])], 2000).bossHp).toBe(48_000);
});

it('has spite heal 11% at a cast, but only under half HP and not while silenced', () => {
  const after = (...actions) => ring(['spite'], [caster(actions)], 500).bossHp;
  expect([
    after(hit('foe', 4000)),
    after(hit('foe', 6000)),
    after(hit('foe', 6000), mark('foe', 'silence', 1000)),
  ]).toEqual([60_000, 51_000, 40_000]);
});

describe('a wind-up', () => {
  it('lasts from 3 s to 5 s, with no strike in it, and comes every 10 s', () => {
    const { events } = ring(['chant'], [{}], 15_000);
    expect(only('WindUpBegan', events).map(({ at }) => at)).toEqual([3000, 13_000]);
    expect(castTimes('enemies', events)).toEqual([5000, 15_000]);
    expect(
      only('DamageDealt', events).filter(({ from, at }) => from.side === 'enemies' && at > 3000 && at < 5000),
    ).toEqual([]);
  });

  it('ends in a chant that heals 85%, or a charge that takes 55% off everyone and stuns them', () => {
    expect(ring(['chant'], [caster([hit('foe', 9000)])], 5000).bossHp).toBe(90_000);
    expect(ring(['charge'], [{}], 11_000)).toMatchObject({ dealt: [1000, 1000, 1000, 1000, 1000], heroHps: [400] });
  });

  it.each(['stun', 'silence'] as const)(
    'is cut short by a skill with a %s, which leaves the boss exposed',
    (status) => {
      const { events, dealt } = ring(['charge'], [caster([mark('foe', status, 100)], ON_WIND_UP)], 14_000);
      expect([castTimes('heroes', events), castTimes('enemies', events)]).toEqual([[3000], []]);
      expect(dealt.slice(2, 8)).toEqual([1000, 1800, 1800, 1800, 1800, 1000]);
      expect(only('WindUpBegan', events).map(({ at }) => at)).toEqual([3000, 13_000]);
    },
  );

  it('is neither cut short nor put off by a passive', () => {
    const effects = [{ on: 'strike', when: ON_WIND_UP.when, do: [mark('foe', 'stun', 3000)] }] as const;
    expect(castTimes('enemies', ring(['charge'], [{ effects }], 6000).events)).toEqual([5000]);
  });
});

it('has a curse weaken and a web slow everyone from the start, until they are cleansed', () => {
  expect([ring(['curse'], [{}], 1000).dealt, ring(['curse'], [CLEANSER], 1000).dealt]).toEqual([[300], [1000]]);
  expect([ring(['web'], [{}], 10_000).dealt.length, ring(['web'], [CLEANSER], 10_000).dealt.length]).toEqual([1, 10]);
});

it('has an ambush tie up the back row, or whoever taunts', () => {
  const tied = (first) =>
    only('StatusApplied', ring(['ambush'], [first, {}, {}], 2000).events).flatMap(({ status, to }) =>
      status === 'tied' ? to.slot : [],
    );
  expect([tied({}), tied(caster([mark('self', 'taunt', 5000)]))]).toEqual([
    [2, 2],
    [0, 0],
  ]);
});

it('has a crush fall on the front row, less its defence, and ward the boss once one of them is down', () => {
  const heroes = [{}, { defence: 300 }, {}];
  expect(ring(['crush'], heroes, 2000).heroHps).toEqual([50, 761, 1000]);
  expect(ring(['crush'], heroes, 5000).dealt.slice(-3)).toEqual([1000, 300, 300]);
});

it('has miasma take 18% a second off everyone, whatever the defence', () => {
  expect(ring(['miasma'], [{}, { defence: 300 }], 1000).heroHps).toEqual([820, 820]);
});

it('has a devourer keep at the weakest, and heal by half when he falls', () => {
  const { events, heroHps } = ring(['devour'], [caster([hit('foe', 6000)]), {}], 8000);
  expect(heroHps).toEqual([0, 960]);
  expect(only('Healed', events)).toMatchObject([{ at: 8000, amount: 50_000 }]);
});

it('has thorns cost a quick striker more than a slow one', () => {
  expect(ring(['thorns'], [{ attackSpeed: 2 }, {}], 1000).heroHps).toEqual([840, 920]);
});

it('has a brood draw the strikes and shrug them off, and fall to an area skill', () => {
  expect(ring(['brood'], [{}], 1000)).toMatchObject({ dealt: [30], bossHp: 100_000 });
  expect(ring(['brood'], [caster([hit('foes', 100)])], 1000).bossHp).toBe(98_000);
});

it('has one of the twins rise again, unless both have fallen', () => {
  const summons = (action) => only('Summoned', ring(['twins'], [caster([action])], 3000).events).map(({ at }) => at);
  expect([summons(hit('foe', 5000)), summons(hit('foes', 100))]).toEqual([
    [0, 0, 3000],
    [0, 0],
  ]);
});
