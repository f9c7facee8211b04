import { LAND_IDS, type LandId } from '../../../assets/scripts/data/wilds/lands';
import type { SpeciesId } from '../../../assets/scripts/data/wilds/species';
import { advance, dispatch } from '../../../assets/scripts/rules';
import { hasWork } from '../../../assets/scripts/rules/core';
import { countOf } from '../../../assets/scripts/rules/party';
import { bossOf, isFeasting, stirringLands, woundingPercent } from '../../../assets/scripts/rules/systems/wilds';
import { gameAt, only, useSteadyLuck, watch } from '../scenario';
import { goOut, meetOverlord, type Outing } from './outings';

useSteadyLuck();

function fight(land: LandId, team: SpeciesId[]) {
  const game = gameAt({ cleared: 730, holding: true });
  const overlord = meetOverlord(game, land, team);
  dispatch(game, { type: 'AttackBeast', index: 0 });
  return { game, overlord, trip: game.state.wilds.trip };
}

describe('an overlord', () => {
  it.each([
    [180, true, 'haystack_king'],
    [181, false, 'haystack_king'],
    [181, true, 'harvest_emperor'],
  ])('at stage %i, with the plain boss beaten %s, leaves the den to %s', (cleared, isBeaten, boss) => {
    const { state } = gameAt({ cleared });
    state.wilds.conquered = isBeaten ? ['meadow'] : [];
    expect(bossOf(state, 'meadow')).toBe(boss);
  });

  it('is news until the player sets foot in its land', () => {
    const game = gameAt({ cleared: 361, holding: true });
    game.state.wilds.conquered = LAND_IDS.slice();
    dispatch(game, { type: 'EnterLand', land: 'meadow' });
    expect([stirringLands(game.state), hasWork(game, 'wilds')]).toEqual([['forest'], true]);
    dispatch(game, { type: 'EnterLand', land: 'forest' });
    expect(stirringLands(game.state)).toEqual([]);
  });

  it('outmends a player who brings no fighter', () => {
    const { game, overlord, trip } = fight('volcano', ['rake_boar']);
    for (let second = 0; second < 30; second++) {
      trip.hero.hp = 350;
      advance(game, 1000);
    }
    expect([overlord.mood, overlord.phase, overlord.hp > 450]).toEqual(['chase', 0, true]);
  });

  it('pays its trophies each time, and takes half an hour to come back', () => {
    const { game, overlord } = fight('meadow', ['snow_lion']);
    Object.assign(overlord, { phase: 3, hp: 1 });
    const [{ at }] = only('LandBossBeaten', watch(game, 1000));
    const { wilds } = game.state;
    expect([countOf(game.state, 'golden_sheaf'), wilds.overthrown]).toEqual([2, { meadow: 1 }]);
    expect(wilds.bossBackAt.meadow - at).toBe(1_800_000);
  });
});

it.each([
  ['left to eat', 5],
  ['interrupted by a skill', 0],
])('the Emperor, %s, has %i mouthfuls', (answer, count) => {
  const { game, overlord, trip } = fight('meadow', ['snow_lion']);
  Object.assign(overlord, { casts: 2, hp: 300 });
  for (let waited = 0; waited < 40 && !isFeasting(trip); waited++) advance(game, 100);
  if (answer !== 'left to eat') dispatch(game, { type: 'UseBeastSkill' });
  const mouthfuls = only('WildsHealed', watch(game, 5000));
  expect(mouthfuls).toHaveLength(count);
});

it('Granny takes a whole blow only from the element that overcomes her season', () => {
  const { overlord, trip } = fight('forest', ['axe_mantis', 'moon_fox', 'blaze_dragon']);
  const shares = [0, 1, 2].map((phase) => trip.pets.map((pet) => woundingPercent(trip, { ...overlord, phase }, pet)));
  expect(shares).toEqual([
    [100, 50, 50],
    [50, 100, 50],
    [50, 50, 100],
  ]);
});

it('Lord Steel grows used to one beast, and not to the next', () => {
  const { game, overlord, trip } = fight('volcano', ['snow_lion', 'snow_lion']);
  for (let waited = 0; waited < 100 && trip.tempered.blows < 3; waited++) advance(game, 100);
  expect(trip.pets.map((pet) => woundingPercent(trip, overlord, pet))).toEqual([70, 100]);
});

it("Old Everfrost's cold takes 3 from the belly each second", () => {
  const { game } = fight('snow', ['snow_lion']);
  advance(game, 1500);
  const { belly } = game.state.wilds;
  advance(game, 3000);
  expect(belly - game.state.wilds.belly).toBe(9);
});

describe('the pheasant', () => {
  const HAUNT = { type: 'Gather', at: { x: 27, y: 37 } } as const;

  function beside(cleared: number, items: Outing['items']) {
    const game = gameAt({ cleared, holding: true });
    goOut(game, { at: { x: 27, y: 38 }, items });
    return game;
  }

  it('is not there before its stage, and wants its bait, in the morning', () => {
    const noon = beside(181, { millet: 10 });
    advance(noon, 200_000);
    const games = [beside(180, { millet: 10 }), beside(181, { millet: 9 }), noon];
    expect(games.map((game) => dispatch(game, HAUNT)?.reason)).toEqual([
      'nothing_there',
      'not_enough_items',
      'comes_by_morning',
    ]);
  });

  it('comes out for one who keeps still, and eats the bait', () => {
    const game = beside(181, { millet: 25 });
    dispatch(game, HAUNT);
    expect(only('RareLured', watch(game, 3000))).toMatchObject([{ species: 'brocade_pheasant' }]);
    expect([countOf(game.state, 'millet'), dispatch(game, HAUNT)?.reason]).toEqual([15, 'rare_is_out']);
  });

  it('stays away from one who walks off, and costs him nothing', () => {
    const game = beside(181, { millet: 25 });
    dispatch(game, HAUNT);
    advance(game, 800);
    dispatch(game, { type: 'WalkInLand', to: { x: 22, y: 38 } });
    expect([only('RareLured', watch(game, 3000)), countOf(game.state, 'millet')]).toEqual([[], 25]);
  });
});
