import { CHEST_WAYS, LAND_IDS } from '../../../assets/scripts/data/wilds/lands';
import { SPECIES, SPECIES_IDS } from '../../../assets/scripts/data/wilds/species';
import { advance, catchUp, dispatch } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { shortfallFor, wantedForGoal } from '../../../assets/scripts/rules/systems/base/goals';
import { darkness, isNight, nextDuskAt } from '../../../assets/scripts/rules/systems/wilds/daylight';
import { surveyOf, wayBetween, type ResourceNode } from '../../../assets/scripts/rules/systems/wilds/lands';
import { promptOf } from '../../../assets/scripts/rules/systems/wilds/prompt';
import { beastStats } from '../../../assets/scripts/rules/systems/wilds/stats';
import { markOf, propAt } from '../../../assets/scripts/rules/world/map';
import { stepsBetween } from '../../../assets/scripts/rules/world/tiles';
import { HOUR } from '../scenario';
import { faceToFace, outing } from './outings';

const TREE = { x: 14, y: 40 };

describe.each(LAND_IDS)('the %s', (land) => {
  const { map, camp, dens, finds } = surveyOf(land);

  it('hides one chest behind each way of travelling', () => {
    expect(CHEST_WAYS.map((way) => wayBetween(land, camp, markOf(map, way)))).toEqual([
      'jump',
      'swim',
      'climb',
      'glide',
    ]);
  });

  it('holds at most 40 beasts and a rare one, and nothing that no way reaches', () => {
    expect(dens.length).toBeLessThanOrEqual(41);
    expect([...dens, ...finds].filter(({ at }) => !wayBetween(land, camp, at))).toEqual([]);
  });
});

it('keeps every species inside the fixed ranges, at the first level and the last', () => {
  const within = (value: number, least: number, most: number) => value >= least && value <= most;
  const strays = SPECIES_IDS.filter((kind) => {
    const { work, mount } = SPECIES[kind];
    const fits = [1, 20].every((level) => {
      const { hp, attack, defence, speed } = beastStats({ kind, level });
      return within(hp, 50, 500) && within(attack, 10, 150) && within(defence, 5, 80) && within(speed, 50, 200);
    });
    const works = Object.values(work).every((percent) => within(percent, 50, 300));
    return !fits || !works || !within(mount?.speedPercent ?? 150, 150, 300);
  });
  expect(strays).toEqual([]);
});

it('gives each ten minutes seven of day and three of night', () => {
  expect([419_999, 420_000, 599_999, 600_000].map(isNight)).toEqual([false, true, true, false]);
  expect([0, 410_000, 500_000, 595_000].map(darkness)).toEqual([0, 0.5, 1, 0.25]);
  expect([0, 420_000].map(nextDuskAt)).toEqual([420_000, 1_020_000]);
});

it('lets moths out only at night', () => {
  const { game, trip } = outing();
  const moths = () => trip.roamers.filter(({ kind, mood }) => kind === 'lantern_moth' && mood !== 'gone').length;
  const seen = [0, 215_000, 215_000, 180_000].map((ms) => {
    dispatch(game, { type: 'Jump' });
    advance(game, ms);
    return moths();
  });
  expect(seen).toEqual([0, 0, 9, 0]);
});

it('yields more to a better axe, and grows a tree back while the player is away', () => {
  const { game } = outing();
  dispatch(game, { type: 'Gather', at: TREE });
  advance(game, 8000);
  expect(countOf(game.state, 'wood')).toBe(2);
  expect(dispatch(game, { type: 'Gather', at: TREE })).toEqual({ reason: 'still_growing' });
  catchUp(game, HOUR);
  dispatch(game, { type: 'ResumeTrip' });
  expect(dispatch(game, { type: 'Gather', at: TREE })).toBeUndefined();

  const skilled = outing({ items: { iron_axe: 1 } }).game;
  dispatch(skilled, { type: 'Gather', at: TREE });
  advance(skilled, 4000);
  expect(countOf(skilled.state, 'wood')).toBe(5);
});

it('says what a resource or a chest takes', () => {
  const { game } = outing({ items: { wooden_pick: 1 } });
  const marks = ['iron', 'jump', 'swim', 'climb', 'glide'].map((mark) => markOf(surveyOf('meadow').map, mark));
  const reasons = marks.map((at) => dispatch(game, { type: 'Gather', at }).reason);
  expect(reasons).toEqual(['needs_stone_pick', 'needs_jump', 'needs_swim', 'needs_climb', 'needs_glide']);
});

it('spends stamina on running, and stops an empty belly from running until it is fed', () => {
  const { game, trip } = outing({ items: { berries: 1 } });
  dispatch(game, { type: 'SetRunning', running: true });
  dispatch(game, { type: 'WalkInLand', to: { x: 17, y: 38 } });
  advance(game, 900);
  expect([trip.hero.walker.to, trip.hero.stamina]).toEqual([{ x: 17, y: 38 }, 88]);
  game.state.wilds.belly = 1;
  advance(game, 10_000);
  expect(dispatch(game, { type: 'SetRunning', running: true })).toEqual({ reason: 'too_hungry' });
  dispatch(game, { type: 'UseKit', item: 'berries' });
  expect(game.state.wilds.belly).toBe(10);
});

it('carries a rider over water, and will not set him down in it', () => {
  const { game, trip } = outing({ at: { x: 16, y: 26 }, team: ['peach_hare', 'ferry_turtle'] });
  dispatch(game, { type: 'SetRiding', riding: true });
  dispatch(game, { type: 'WalkInLand', to: { x: 14, y: 23 } });
  advance(game, 1000);
  expect(trip.hero.walker.to).toEqual({ x: 14, y: 23 });
  expect(dispatch(game, { type: 'SetRiding', riding: false })).toEqual({ reason: 'no_footing' });
});

it('takes the player out for an absence, costs him no food, and puts him back where he stood', () => {
  const { game } = outing({ at: { x: 16, y: 26 } });
  catchUp(game, HOUR);
  expect([game.state.wilds.trip, game.state.wilds.belly]).toEqual([null, 70]);
  dispatch(game, { type: 'ResumeTrip' });
  expect(game.state.wilds.trip.hero.walker.to).toEqual({ x: 16, y: 26 });
});

it.each([
  ['axe_mantis', 7],
  ['haystack_king', 6],
] as const)('resumes a trip that ended beside %s %i tiles from its den, where nothing attacks', (kind, steps) => {
  const { game, beast } = faceToFace(kind);
  dispatch(game, { type: 'LeaveLand' });
  dispatch(game, { type: 'ResumeTrip' });
  const { trip } = game.state.wilds;
  advance(game, 120_000);
  expect([stepsBetween(trip.hero.walker.to, beast.den), trip.lastBlowAt]).toEqual([steps, 0]);
});

it('draws each resource, and the timber of the volcano and the snow, with a picture of its own', () => {
  const props = LAND_IDS.flatMap((land) => {
    const { map, finds } = surveyOf(land);
    return finds.flatMap((find) => (find.kind === 'node' ? `${find.item}: ${propAt(map, find.at).id}` : []));
  });
  expect(Array.from(new Set(props)).sort()).toEqual([
    'berries: berries',
    'crystal: crystal',
    'fire_pepper: fire_pepper',
    'iron: iron',
    'mushroom: mushroom_log',
    'snow_lotus: snow_lotus',
    'stone: stone',
    'wood: charred_timber',
    'wood: snow_timber',
    'wood: timber',
  ]);
});

it('counts down the materials that a goal still lacks', () => {
  const { state } = outing({ items: { wood: 5, stone: 9 } }).game;
  expect([shortfallFor(state, 'shelter'), shortfallFor(state, 'axe')]).toEqual([[{ item: 'wood', count: 7 }], []]);
});

it("offers the berries beside the camp, and then the first goal's tree rather than nearer berries", () => {
  const { game, trip } = outing();
  const offered = [1, 2].map(() => {
    const prompt = promptOf(game.state, trip, wantedForGoal(game.state)) as ResourceNode;
    dispatch(game, { type: 'Gather', at: prompt.at });
    advance(game, 3000);
    return prompt.item;
  });
  expect(offered).toEqual(['berries', 'wood']);
});
