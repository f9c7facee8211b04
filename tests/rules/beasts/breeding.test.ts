import { BRED_TRAIT_IDS, TRAIT_IDS, type Nature, type TraitId } from '../../../assets/scripts/data/beasts/traits';
import { SPECIES_IDS } from '../../../assets/scripts/data/wilds/species';
import { advance, catchUp, dispatch, type Game } from '../../../assets/scripts/rules';
import { hasWork } from '../../../assets/scripts/rules/core';
import { countOf } from '../../../assets/scripts/rules/party';
import { aptitudeOf, isGoalMet } from '../../../assets/scripts/rules/systems/base';
import {
  speciesOdds,
  suggestedPair,
  traitOdds,
  type Chance,
  type Pair,
} from '../../../assets/scripts/rules/systems/breeding';
import { takeYoung } from '../../../assets/scripts/rules/systems/breeding/nests';
import { addBeast, haulOf, surveyOf } from '../../../assets/scripts/rules/systems/wilds';
import { drawTraits } from '../../../assets/scripts/rules/systems/wilds/beast';
import { cast } from '../../../assets/scripts/rules/systems/wilds/hazards';
import { trainTeam } from '../../../assets/scripts/rules/systems/wilds/team';
import { build, clearing, give, hire, must } from '../base/bases';
import { KEPT_NAMES, keptGame, keptState } from '../save/keptSaves';
import { gameAt, HOUR, MINUTE, reloaded } from '../scenario';
import { outing } from '../wilds/outings';

const DRAGON: Nature = { species: 'blaze_dragon', traits: ['keen_nose', 'loyal'] };
const TURTLE: Nature = { species: 'ferry_turtle', traits: ['scratcher', 'loyal'] };
const HARE: Nature = { species: 'peach_hare', traits: ['diligent', 'clingy'] };

/** With beasts 1 to 4, and the materials for two pairings. */
function nursery(hutLevel = 1, cleared = 160): Game {
  const game = gameAt({ cleared, stage: 1, holding: true });
  build(game, 'shelter', 6, 0, 3);
  if (hutLevel > 0) build(game, 'hut', 9, 1, hutLevel);
  for (const { species, traits } of [DRAGON, TURTLE, HARE, HARE]) addBeast(game, species, 5, traits);
  give(game, { wood: 300, stone: 500, spirit_herb: 160 });
  return game;
}

const pair = (game: Game, first: number, second: number) => dispatch(game, { type: 'PairBeasts', first, second });
const take = (game: Game, parent: number) => dispatch(game, { type: 'TakeYoung', parent });

function percents<Value extends string>(odds: Chance<Value>[]) {
  return Object.fromEntries(odds.map(({ value, percent }) => [value, Number(percent.toFixed(2))]));
}

describe('a pair', () => {
  it('costs its materials, and has a young one ready after six hours, away too', () => {
    const game = nursery();
    must(game, { type: 'PairBeasts', first: 3, second: 4 });
    expect((['wood', 'stone', 'spirit_herb'] as const).map((item) => countOf(game.state, item))).toEqual([
      150, 250, 80,
    ]);
    game.state.fight.endedAt = 1e12;
    catchUp(game, 6 * HOUR - 1);
    expect([take(game, 3), hasWork(game, 'breeding')]).toEqual([{ reason: 'young_not_ready' }, false]);
    advance(game, 1);
    expect([hasWork(game, 'breeding'), take(game, 3), take(game, 3)]).toEqual([
      true,
      undefined,
      { reason: 'no_such_nest' },
    ]);
    expect(game.state.wilds.beasts[4]).toMatchObject({ uid: 5, species: 'peach_hare', level: 1 });
  });

  it('is refused with what is missing', () => {
    const [busy, roomy] = [nursery(), nursery(3)];
    pair(busy, 1, 2);
    pair(roomy, 1, 2);
    pair(roomy, 3, 4);
    for (const { species, traits } of [HARE, HARE]) addBeast(roomy, species, 1, traits);
    const refusals = [
      pair(nursery(1, 159), 1, 2),
      pair(nursery(0), 1, 2),
      pair(busy, 3, 3),
      pair(busy, 3, 9),
      pair(busy, 3, 2),
      pair(busy, 3, 4),
    ];
    expect(refusals.map(({ reason }) => reason)).toEqual([
      'feature_closed',
      'no_hut',
      'takes_two',
      'beast_not_owned',
      'nesting_already',
      'nests_taken',
    ]);
    expect(pair(roomy, 5, 6)).toMatchObject({ item: 'wood' });
  });

  it('keeps its young one through a full box, a parent set free, a Hut pulled down and a save', () => {
    let game = nursery();
    pair(game, 3, 4);
    game.state.breeding.nests[0].readyAt = 0;
    while (game.state.wilds.beasts.length < 60) addBeast(game, 'cloud_ram', 1);
    expect(take(game, 3)).toEqual({ reason: 'no_room_for_young' });
    must(game, { type: 'ReleaseBeast', uid: 3 });
    must(game, { type: 'DemolishBuilding', building: game.state.base.buildings[1].uid });
    game = reloaded(game);
    expect([take(game, 3), game.state.wilds.beasts[59].species]).toEqual([undefined, 'peach_hare']);
  });

  it('is suggested for what the player lacks, and otherwise not', () => {
    const game = nursery();
    expect(suggestedPair(game.state).map(({ uid }) => uid)).toEqual([1, 2]);
    addBeast(game, 'dragon_turtle', 1, ['bell_breaker', 'loyal']);
    game.state.wilds.codex.push('dragon_turtle');
    expect(suggestedPair(game.state)).toBeUndefined();
  });
});

describe('the odds', () => {
  it('give each parent half, and each of their traits half', () => {
    expect(percents(speciesOdds([DRAGON, HARE]))).toEqual({ blaze_dragon: 50, peach_hare: 50 });
    expect(percents(traitOdds([DRAGON, HARE]))).toEqual({ keen_nose: 50, loyal: 50, diligent: 50, clingy: 50 });
  });

  it('count the hybrid, the bred trait, and the wild trait that fills a gap', () => {
    expect(percents(speciesOdds([TURTLE, DRAGON]))).toEqual({ blaze_dragon: 35, ferry_turtle: 35, dragon_turtle: 30 });
    // A quarter fuse, and leave a gap for any of 23. A quarter are loyal twice, and leave one for any of 22.
    expect(percents(traitOdds([TURTLE, DRAGON]))).toMatchObject({
      bell_breaker: 25,
      loyal: 76.09,
      keen_nose: 27.22,
      yawner: 2.22,
    });
  });

  it.each<Pair>([
    [DRAGON, TURTLE],
    [HARE, HARE],
    [{ species: 'winged_lion', traits: ['sandstorm', 'dust_kicker'] }, HARE],
  ])('are true of 2,000 young of %j and %j', (...parents) => {
    const game = nursery();
    const { wilds, breeding } = game.state;
    const born: Record<string, number> = {};
    for (let young = 0; young < 2000; young++) {
      breeding.nests.push({
        parents: [
          { ...parents[0], uid: 1 },
          { ...parents[1], uid: 2 },
        ],
        readyAt: 0,
      });
      takeYoung(game, 1);
      const { species, traits } = wilds.beasts.pop();
      for (const id of new Set([species, ...traits])) born[id] = (born[id] ?? 0) + 0.05;
    }
    const shown = { ...percents(speciesOdds(parents)), ...percents(traitOdds(parents)) };
    const fourErrors = (percent = 0) => 4 * Math.sqrt((percent * (100 - percent)) / 2000) + 1e-6;
    const untrue = [...SPECIES_IDS, ...TRAIT_IDS].filter(
      (id) => Math.abs((born[id] ?? 0) - (shown[id] ?? 0)) > fourErrors(shown[id]),
    );
    expect(untrue).toEqual([]);
  });

  it('pay the codex for a hybrid, once', () => {
    const game = nursery();
    for (let young = 0; young < 20; young++) {
      game.state.breeding.nests.push({
        parents: [
          { ...DRAGON, uid: 1 },
          { ...TURTLE, uid: 2 },
        ],
        readyAt: 0,
      });
      take(game, 1);
    }
    expect([[...game.state.wilds.codex].sort(), countOf(game.state, 'recruit_token')]).toEqual([
      ['blaze_dragon', 'dragon_turtle', 'ferry_turtle'],
      6,
    ]);
  });
});

describe('traits', () => {
  it('come two to a wild beast, from all but the bred ones', () => {
    const game = clearing();
    const pairs = Array.from({ length: 500 }, () => drawTraits(game));
    expect(pairs.filter((traits) => new Set(traits).size !== 2)).toEqual([]);
    expect(TRAIT_IDS.filter((id) => !pairs.flat().includes(id))).toEqual(BRED_TRAIT_IDS);
  });

  it('quicken a worker, arm a guard, and give no aptitude that the species lacks', () => {
    const at = (kind: string, ...traits: TraitId[]) =>
      aptitudeOf({ species: 'iron_mole', traits } as never, { kind } as never);
    expect([at('mine'), at('mine', 'diligent'), at('mine', 'diligent', 'strong_back')]).toEqual([200, 220, 286]);
    expect([at('tower', 'watchdog'), at('field', 'diligent')]).toEqual([32, 0]);
  });

  it('halve its sleep, and make a meal last twice as long', () => {
    const game = clearing();
    build(game, 'shelter', 6, 0);
    build(game, 'trough', 4, 4);
    give(game, { millet: 10 });
    const worker = hire(game, 'axe_mantis', build(game, 'lumber_yard', 9, 1));
    game.state.wilds.beasts[0].traits = ['light_sleeper', 'small_eater'];
    const until = (chore: string) => {
      while (worker.chore !== chore) advance(game, worker.endsAt - game.state.now);
    };
    until('eating');
    expect(worker.hungryAt - worker.startedAt).toBe(80 * MINUTE);
    worker.vigourMs = 0;
    until('sleeping_rough');
    expect(worker.endsAt - worker.startedAt).toBe(10 * MINUTE);
  });

  it('add to what the team gathers, to EXP, and to how soon a skill comes round', () => {
    const { game, trip } = outing({ team: ['peach_hare', 'cloud_ram'], items: { wooden_axe: 1 } });
    const [hare, ram] = game.state.wilds.beasts;
    const tree = surveyOf('meadow').finds.find((find) => find.kind === 'node' && find.item === 'wood');
    const plain = haulOf(game.state, tree).count;
    hare.traits = ['hothead', 'quick_study'];
    ram.traits = ['forager'];
    trainTeam(game, 10);
    cast(game, trip, null, 'peach_stone', trip.hero);
    expect([plain, haulOf(game.state, tree).count, hare.exp, ram.exp, trip.pets[0].skillAt]).toEqual([
      3, 4, 20, 10, 2857,
    ]);
  });
});

describe.each(KEPT_NAMES.filter((name) => keptState(name).wilds.beasts.length > 0))('the beasts of %s', (name) => {
  const { state } = keptGame(name);

  it('keep all that they had, and get two wild traits each, the same at every load, with no two beasts alike', () => {
    const { beasts } = state.wilds;
    expect(beasts).toMatchObject(keptState(name).wilds.beasts);
    expect(beasts).toEqual(keptGame(name).state.wilds.beasts);
    expect(
      beasts.filter(({ traits }) => new Set(traits).size !== 2 || BRED_TRAIT_IDS.some((id) => traits.includes(id))),
    ).toEqual([]);
    expect(new Set(beasts.map(({ species, traits }) => [species, traits].join())).size).toBe(beasts.length);
  });

  it('are no worse at any post, and a full codex of the first release stays full', () => {
    for (const beast of state.wilds.beasts) {
      for (const post of state.base.buildings) {
        expect(aptitudeOf(beast, post)).toBeGreaterThanOrEqual(aptitudeOf({ ...beast, traits: [] }, post));
      }
    }
    expect(isGoalMet(state, 'codex')).toBe(keptState(name).wilds.codex.length === 18);
  });
});
