import fc from 'fast-check';
import { hit } from '../../../assets/scripts/data/actions';
import { TRAIT_IDS, TRAITS, type TraitId } from '../../../assets/scripts/data/beasts/traits';
import type { BossRuleId } from '../../../assets/scripts/data/bossRules';
import { SPECIES_IDS, type SpeciesId } from '../../../assets/scripts/data/wilds/species';
import {
  advance,
  copyGame,
  dispatch,
  plainEntry,
  rehearse,
  stateHash,
  trialOn,
  type Game,
} from '../../../assets/scripts/rules';
import { BEAST_SLOT, Rehearsal } from '../../../assets/scripts/rules/combat';
import { hasWork } from '../../../assets/scripts/rules/core';
import { trialRehearsal } from '../../../assets/scripts/rules/systems/dayTrial/fight';
import { rematchMatchup } from '../../../assets/scripts/rules/systems/rematch';
import { matchupOf } from '../../../assets/scripts/rules/systems/road';
import { addBeast } from '../../../assets/scripts/rules/systems/wilds';
import { must } from '../base/bases';
import { caster, ring } from '../combat/ring';
import { gameAt, loadedDice, only, reloaded, watch } from '../scenario';

const FIVE = [{}, {}, {}, {}, {}];

function withBeast(
  rules: BossRuleId[],
  species: SpeciesId,
  traits: TraitId[],
  untilMs: number,
  face = 0.5,
  heroes = FIVE,
) {
  return ring(rules, heroes, untilMs, loadedDice(face), { species, traits });
}

function beastBlows({ events }: ReturnType<typeof ring>) {
  return only('DamageDealt', events).flatMap(({ from, at, amount }) =>
    from.slot === BEAST_SLOT ? [[at, amount]] : [],
  );
}

describe('in a fight, the beast', () => {
  it("casts at 2 s and every 8 s after, for its share of the party's DPS", () => {
    expect(beastBlows(withBeast([], 'rake_boar', [], 17_999))).toEqual([
      [2000, 4500],
      [10_000, 4500],
    ]);
  });

  it('beats earth if it is of the wind', () => {
    expect(beastBlows(withBeast([], 'gale_eagle', [], 2000))).toEqual([[2000, 7500]]);
  });

  it('lifts a ward for as long as its trait lasts', () => {
    const { dealt } = withBeast(['nimble'], 'ginseng_imp', ['clingy'], 4000, 0.5, [{}]);
    expect(dealt).toEqual([300, 300, 1300, 300]);
  });

  it('sets off no thorns, and feeds no spell eater', () => {
    const idle = [{ attack: 100_000, attackSpeed: 0.01 }];
    const { heroHps, bossHp } = withBeast(['thorns', 'spite'], 'rake_boar', ['broom_tail'], 2000, 0.5, idle);
    expect([heroHps, bossHp]).toEqual([[990], 98_500]);
  });

  it('heckles a wind-up as often as its trait says', () => {
    const cuts = (face: number) =>
      only('WindUpCut', withBeast(['chant'], 'ginseng_imp', ['heckler'], 6000, face).events);
    expect([cuts(0.39).map(({ at }) => at), cuts(0.4)]).toEqual([[3000], []]);
  });

  it('does not fight on once everyone is down', () => {
    expect(beastBlows(withBeast(['miasma'], 'rake_boar', [], 12_000, 0.5, [{ maxHp: 40 }]))).toEqual([[2000, 900]]);
    expect(beastBlows(withBeast(['miasma'], 'rake_boar', [], 12_000, 0.5, [{ maxHp: 1 }]))).toEqual([]);
  });

  const ANSWERS = TRAIT_IDS.flatMap((id) => TRAITS[id].answers.map((rule) => [id, rule] as const));

  it.each(ANSWERS)('does better with %s against %s', (trait, rule) => {
    const party = FIVE.map(() => ({
      attack: 400,
      attackSpeed: 2,
      defence: 150,
      ...caster([hit('foe', 1)], { cooldownMs: 2500 }),
    }));
    const standing = (traits: TraitId[]) => {
      const { bossHp, events } = withBeast([rule], 'rake_boar', traits, 30_000, 0.3, party);
      const falls = only('FighterFell', events).filter(({ who }) => who.side === 'heroes');
      const wonAt = bossHp === 0 ? events[events.length - 1].at : 30_000;
      return bossHp + wonAt + falls.reduce((sum, { at }) => sum + 30_000 - at, 0);
    };
    expect(standing([trait])).toBeLessThan(standing([]));
  });
});

function party(cleared = 200): Game {
  const game = gameAt({ stage: 130, cleared, holding: true, party: { bajie: 95, wukong: 95, nezha: 95 } });
  addBeast(game, 'ginseng_imp', 20, ['diligent', 'forager']);
  addBeast(game, 'rake_boar', 1, ['clingy', 'watchdog']);
  addBeast(game, 'gale_eagle', 1, ['diligent', 'watchdog']);
  return game;
}

describe('choosing it', () => {
  it('is refused before stage 110, and for a beast that is not owned', () => {
    expect(dispatch(party(109), { type: 'FieldBeast', uid: 1 })).toEqual({
      reason: 'feature_closed',
      feature: 'road_beast',
    });
    expect(dispatch(party(), { type: 'FieldBeast', uid: 4 })).toEqual({ reason: 'beast_not_owned' });
    expect(dispatch(party(), { type: 'FightRematch', chapter: 1, beast: 4 })).toEqual({ reason: 'beast_not_owned' });
  });

  it('begins the fight again, and puts out the red dot', () => {
    const game = party();
    advance(game, 300);
    expect(hasWork(game, 'road_beast')).toBe(true);
    must(game, { type: 'FieldBeast', uid: 2 });
    expect([game.state.fight.startedAt, hasWork(game, 'road_beast')]).toEqual([300, false]);
  });

  it('is done by the one-tap party, which counts a trait of the road as 15% more', () => {
    const game = party();
    must(game, { type: 'FieldStrongest' });
    expect(game.state.roadBeast).toBe(2);
    expect(dispatch(game, { type: 'FieldStrongest' })).toEqual({ reason: 'already_strongest' });
  });

  it('ends when the beast is set free', () => {
    const game = party();
    must(game, { type: 'FieldBeast', uid: 2 });
    must(game, { type: 'ReleaseBeast', uid: 2 });
    expect([game.beast, reloaded(game).beast, only('BeastCast', watch(game, 3000))]).toEqual([
      undefined,
      undefined,
      [],
    ]);
  });
});

describe('the chosen beast', () => {
  function fielded(): Game {
    const game = party();
    must(game, { type: 'FieldBeast', uid: 2 });
    return game;
  }

  it('is in rehearsals, breakthroughs and rematches, unless another is imagined', () => {
    const game = fielded();
    const matchups = [
      matchupOf(game, { stage: 130 }),
      matchupOf(game, { bout: { kind: 'breakthrough', index: 3 } }),
      rematchMatchup(game, { chapter: 13, tier: 1 }),
      matchupOf(game, { stage: 130 }, { beast: 3 }),
      matchupOf(game, { stage: 130 }, { beast: null }),
    ];
    const fought = matchups.map((matchup) => new Rehearsal(matchup).replay(0).fight.beast?.nature.species);
    expect(fought).toEqual(['rake_boar', 'rake_boar', 'rake_boar', 'gale_eagle', undefined]);
    expect(rehearse(game, { stage: 130, trials: 1 }).heroes.map(({ id }) => id)).toEqual(['bajie', 'wukong', 'nezha']);
  });

  it("stays home from the day's trial, and under a vow of silence or of few companions", () => {
    const under = (id: 'silence' | 'lone_road' | 'no_doctor') =>
      copyGame({ ...fielded().state, vow: { id, tier: 1 } }).beast?.nature.species;
    const trial = trialOn(20_000);
    expect([under('silence'), under('lone_road'), under('no_doctor')]).toEqual([undefined, undefined, 'rake_boar']);
    expect(trialRehearsal(trial, plainEntry(trial)).matchup.beast).toBeUndefined();
  });

  it('fights the same however the time is cut and saved', () => {
    const step = fc.oneof(fc.integer({ min: 1, max: 9000 }), fc.constantFrom(1000, 2000, 8000));
    const nature = fc.tuple(
      fc.constantFrom(...SPECIES_IDS),
      fc.shuffledSubarray(TRAIT_IDS, { minLength: 2, maxLength: 2 }),
    );
    const property = fc.property(
      nature,
      fc.constantFrom(179, 180, 250),
      fc.array(step, { minLength: 6, maxLength: 8 }),
      ([species, traits], stage, steps) => {
        const whole = gameAt({ stage, party: { bajie: stage - 40, wukong: stage - 40 } });
        must(whole, { type: 'FieldBeast', uid: addBeast(whole, species, 1, traits).uid });
        let cut = reloaded(whole);
        for (const ms of steps) {
          advance(cut, ms);
          cut = reloaded(cut);
        }
        advance(
          whole,
          steps.reduce((sum, ms) => sum + ms),
        );
        expect(stateHash(cut.state)).toBe(stateHash(whole.state));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 10 });
  });
});
