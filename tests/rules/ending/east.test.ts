import fc from 'fast-check';
import { BOSS_RULES } from '../../../assets/scripts/data/bossRules';
import { ENEMIES } from '../../../assets/scripts/data/enemies';
import { HERO_IDS } from '../../../assets/scripts/data/heroes';
import { RANKS } from '../../../assets/scripts/data/realms';
import { advance, dispatch, stateHash } from '../../../assets/scripts/rules';
import { listOf, stageAt } from '../../../assets/scripts/rules/core';
import { countOf } from '../../../assets/scripts/rules/party';
import { matchupOf } from '../../../assets/scripts/rules/systems/road';
import { gameAt, MINUTE, reloaded } from '../scenario';

const BOSSES = listOf(126, (index) => stageAt(820 + index * 10));
const five = (level: number) => ({ wukong: level, bajie: level, nezha: level, tang_monk: level, erlang: level });

describe('the road east', () => {
  it("walks the regions back to Chang'an, and goes on to the turtle's last stand", () => {
    const met = [820, 830, 900, 910, 1620, 1630, 2070].map((id) => [stageAt(id).level.region, stageAt(id).enemy]);
    expect(met).toEqual([
      ['vulture_peak', 'forgotten_turtle'],
      ['vulture_peak', 'clerk_kasyapa'],
      ['vulture_peak', 'cold_rhino'],
      ['bottomless_cave', 'nine_headed_lion'],
      ['tang_frontier', 'general_yin'],
      ['thorn_ridge', 'maple_footman'],
      ['vulture_peak', 'forgotten_turtle'],
    ]);
  });

  it('grows by 19% a stage even in the regions that were steeper on the way west', () => {
    expect(stageAt(1602).hp / stageAt(1601).hp).toBeCloseTo(1.19 * (32_120 / 32_100), 6);
  });

  it('needs no pass, and pays the cores of the region that it goes through', () => {
    const game = gameAt({ stage: 900, party: five(1300) });
    advance(game, MINUTE);
    expect(game.state.road.highestStage).toBeGreaterThan(910);
    expect(countOf(game.state, 'core_vulture_peak')).toBe(3);
    expect(countOf(game.state, 'core_bottomless_cave')).toBeGreaterThanOrEqual(3);
  });

  it('can be swept, but has no rematches', () => {
    const game = gameAt({ stage: 1621, party: five(1) });
    expect(dispatch(game, { type: 'Sweep', stage: 1620, tickets: 1 })).toBeUndefined();
    expect(countOf(game.state, 'core_tang_frontier')).toBeGreaterThan(0);
    const party = game.state.party.map(({ id }) => id);
    expect(dispatch(game, { type: 'FightRematch', chapter: 82, party })).toEqual({ reason: 'boss_unbeaten' });
  });

  it('goes the same however the time is cut, and across a save', () => {
    const property = fc.property(fc.integer({ min: 81, max: 207 }), fc.nat(90_000), (chapter, cutMs) => {
      const stage = chapter * 10;
      const [whole, cut] = [0, 1].map(() => gameAt({ stage, party: five(Math.round(stage * 1.245) + 10) }));
      advance(whole, 90_000);
      advance(cut, cutMs);
      const resumed = reloaded(cut);
      advance(resumed, 90_000 - cutMs);
      expect(stateHash(resumed.state)).toBe(stateHash(whole.state));
    });
    fc.assert(property, { seed: 81, numRuns: 25 });
  });
});

describe('its bosses', () => {
  const faulty = (isFaulty: (rules: readonly string[], index: number) => boolean) =>
    BOSSES.filter(({ kind }, index) => isFaulty(kind.rules, index)).map(({ id }) => id);

  it('fight by the rules drawn for them, which are the same in any game', () => {
    const rulesIn = (seed: number) =>
      [830, 2060].map((stage) => matchupOf(gameAt({ seed }), { stage }).encounter.bossRules);
    const drawn = [
      ['regrowth', 'web'],
      ['devour', 'regrowth', 'bell', 'curse'],
    ];
    expect([rulesIn(1), rulesIn(2)]).toEqual([drawn, drawn]);
  });

  it('have two rules, three from stage 1180, and four from stage 1810', () => {
    const counts = BOSSES.map(({ kind }) => kind.rules.length);
    expect(counts).toEqual([...Array(36).fill(2), ...Array(63).fill(3), ...Array(27).fill(4)]);
  });

  it('keep no rule from the way west, nor from the boss before', () => {
    const barred = (index: number): string[] => [
      ...(ENEMIES[BOSSES[index].enemy].rules ?? []),
      ...(BOSSES[index - 1]?.kind.rules ?? []),
    ];
    expect(faulty((rules, index) => rules.some((rule) => barred(index).includes(rule)))).toEqual([]);
  });

  it.each([
    ['wind-ups', ['chant', 'charge']],
    ['ways to mend', ['regrowth', 'leech', 'spite', 'chant']],
    ['kinds of guard', ['brood', 'twins']],
    ['rules that want many hits and few', ['scales', 'thorns']],
  ])('never have two %s', (_kind, ids) => {
    expect(faulty((rules) => rules.filter((rule) => ids.includes(rule)).length > 1)).toEqual([]);
  });

  it('can each be answered in full by three companions', () => {
    const trios = HERO_IDS.flatMap((a, i) =>
      HERO_IDS.slice(0, i).flatMap((b, j) => HERO_IDS.slice(0, j).map((c) => [a, b, c])),
    );
    const answers = (trio: string[], rule: string) => BOSS_RULES[rule].answers.some((hero) => trio.includes(hero));
    expect(faulty((rules) => !trios.some((trio) => rules.every((rule) => answers(trio, rule))))).toEqual([]);
  });

  it('use all 23 rules between them', () => {
    expect(new Set(BOSSES.flatMap(({ kind }) => kind.rules))).toEqual(new Set(Object.keys(BOSS_RULES)));
  });
});

it('has a rank for each 30 stages of the road east, won by two parties against an old foe with new rules', () => {
  expect([RANKS[27].foeStage, RANKS[68].foeStage, RANKS[69]]).toEqual([820, 2050, undefined]);
  const game = gameAt({ stage: 811, party: five(1200), bench: ['guanyin', 'laozi', 'muzha', 'lingji'], holding: true });
  dispatch(game, { type: 'BreakThrough' });
  expect(game.encounter.bossRules).toEqual(['scales']);
  advance(game, MINUTE);
  expect(RANKS[game.state.realm.rank]).toMatchObject({ realm: 'golden_body', tier: 'early', foe: 'breath' });
});
