import type { BuildingId } from '../../../assets/scripts/data/base/buildings';
import { TECH_IDS } from '../../../assets/scripts/data/base/techs';
import { LAND_IDS } from '../../../assets/scripts/data/wilds/lands';
import { advance, dispatch, type Command, type Game } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party';
import { caravanOf, ordersOf } from '../../../assets/scripts/rules/systems/base';
import { addBeast } from '../../../assets/scripts/rules/systems/wilds';
import { stepsBetween } from '../../../assets/scripts/rules/world';
import { HOUR } from '../scenario';
import { build, clearing, give, must } from './bases';

function withOne(kind: BuildingId, level = 1) {
  const game = clearing();
  game.state.road.highestStage = 700;
  game.state.base.techs = TECH_IDS.filter((tech) => tech !== 'ice_roads');
  game.state.wilds.conquered = LAND_IDS.slice();
  build(game, 'shelter', 6, 0, 3);
  return { game, state: game.state, building: build(game, kind, 8, 6, level) };
}

const refusalOf = (game: Game, command: Command) => dispatch(game, command)?.reason;

it('opens late research with the road, for a trophy', () => {
  const { game, state } = withOne('workbench', 3);
  const study = { type: 'Research', tech: 'ice_roads' } as const;
  give(game, { stone: 4500, iron: 3000 });
  state.road.highestStage = 764;
  expect(refusalOf(game, study)).toBe('road_too_short');
  state.road.highestStage = 785;
  expect(refusalOf(game, study)).toBe('not_enough_items');
  give(game, { ancient_ice: 2 });
  expect([refusalOf(game, study), countOf(state, 'stone')]).toEqual([undefined, 0]);
});

it('keeps a caravan until one order is loaded, and brings the next 23 hours after', () => {
  const { game, state } = withOne('caravan_post');
  give(game, { wood: 3000, stone: 800, beast_sinew: 400 });
  advance(game, 48 * HOUR);
  must(game, { type: 'FillOrder', order: 'gao_roof' });
  expect([countOf(state, 'wood'), countOf(state, 'recruit_token')]).toEqual([1500, 2]);
  expect(refusalOf(game, { type: 'FillOrder', order: 'ferry_ropes' })).toBe('caravan_full');
  state.base.techs.push('ice_roads');
  expect(refusalOf(game, { type: 'FillOrder', order: 'gao_roof' })).toBe('order_filled');
  must(game, { type: 'FillOrder', order: 'ferry_ropes' });

  advance(game, 23 * HOUR - 1);
  expect(ordersOf(caravanOf(state))[0]).toBe('gao_roof');
  advance(game, 1);
  expect(ordersOf(caravanOf(state))).toEqual(['wuji_well', 'dragon_windows', 'royal_physician']);
});

it('drills a beast one level at a time, as far as the yard allows', () => {
  const { game, state } = withOne('drill_yard');
  const beast = addBeast(game, 'snow_lion', 11);
  give(game, { realm_pill: 2, spirit_herb: 300, beast_sinew: 100 });
  must(game, { type: 'DrillBeast', beast: beast.uid });
  expect([beast.level, countOf(state, 'spirit_herb'), countOf(state, 'beast_sinew')]).toEqual([12, 190, 67]);
  expect(refusalOf(game, { type: 'DrillBeast', beast: beast.uid })).toBe('building_too_low');
});

it("charges the pagoda's nth storey n times, adds 1% for it, and will not pull it down", () => {
  const { game, state, building } = withOne('pagoda');
  state.party[0].level = 100;
  state.base.halls = { bell_hall: 5 };
  give(game, { forge_stone: 5000, star_iron: 2000, blank_core: 500 });
  must(game, { type: 'RaiseStorey', hall: 'sword_hall' });
  const { attack } = game.heroes[0];
  must(game, { type: 'RaiseStorey', hall: 'sword_hall' });
  expect(game.heroes[0].attack / attack).toBeCloseTo(102 / 101, 3);
  expect(countOf(state, 'forge_stone')).toBe(3050);
  expect(refusalOf(game, { type: 'RaiseStorey', hall: 'sword_hall' })).toBe('building_too_low');
  expect(refusalOf(game, { type: 'DemolishBuilding', building })).toBe('pagoda_stays');
});

it('gives the leader the weather for as long as its altar stands', () => {
  const { game, building } = withOne('rain_altar');
  const hasRain = () =>
    JSON.stringify(game.heroes[0], (key, value: unknown) => (key === 'ways' ? 0 : value)).includes('cleanse');
  give(game, { blank_core: 40, realm_pill: 4, new_wine: 120 });
  expect([refusalOf(game, { type: 'CallWeather', weather: 'fog' }), hasRain()]).toEqual(['building_too_low', false]);
  must(game, { type: 'CallWeather', weather: 'rain' });
  expect([refusalOf(game, { type: 'CallWeather', weather: 'rain' }), hasRain()]).toEqual(['same_weather', true]);
  must(game, { type: 'DemolishBuilding', building });
  expect(hasRain()).toBe(false);
});

it('drums a beaten overlord back at once, a rank higher, and steps straight to it', () => {
  const { game, state } = withOne('drum_tower');
  const { wilds } = state;
  expect(refusalOf(game, { type: 'DareOverlord', land: 'meadow' })).toBe('beat_it_first');
  Object.assign(wilds, { overthrown: { meadow: 1, forest: 2 }, bossBackAt: { meadow: HOUR } });
  expect(refusalOf(game, { type: 'DareOverlord', land: 'forest' })).toBe('building_too_low');
  must(game, { type: 'DareOverlord', land: 'meadow' });
  must(game, { type: 'ShrinkEarth', land: 'meadow', to: 'boss' });

  const emperor = wilds.trip.roamers.find(({ kind }) => kind === 'harvest_emperor');
  expect(emperor).toMatchObject({ level: 2, mood: 'patrol' });
  expect(stepsBetween(wilds.trip.hero.walker.to, emperor.den)).toBe(6);
});
