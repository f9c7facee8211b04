// A busy base and a crowded land, for the benchmark and the tests.
import { BUILDINGS, type BuildingId } from '../../../assets/scripts/data/base/buildings';
import { stacks, type Counts } from '../../../assets/scripts/data/base/stacks';
import { TECH_IDS } from '../../../assets/scripts/data/base/techs';
import type { SpeciesId } from '../../../assets/scripts/data/wilds/species';
import { advance, dispatch, type Command, type Game } from '../../../assets/scripts/rules';
import { addItem } from '../../../assets/scripts/rules/party';
import { buildingOf } from '../../../assets/scripts/rules/systems/base';
import { addBeast, nextDuskAt } from '../../../assets/scripts/rules/systems/wilds';
import { walkerAt } from '../../../assets/scripts/rules/world';
import { PLANNED } from '../../bots/basePlots';

// prettier-ignore
const CREW: SpeciesId[] = [
  'peach_hare', 'peach_hare', 'ginseng_imp', 'blaze_dragon', 'ember_toad', 'lantern_moth', 'lantern_moth', 'frost_yak',
  'rake_boar', 'axe_mantis', 'iron_mole', 'iron_mole', 'crag_gecko', 'gourd_monkey', 'moon_fox',
];

export function must(game: Game, command: Command): void {
  const refusal = dispatch(game, command);
  if (refusal) throw new Error(`${JSON.stringify(command)} was refused: ${refusal.reason}`);
}

export function give(game: Game, counts: Counts): void {
  for (const stack of stacks(counts)) addItem(game, stack);
}

/** Pays for it too, and returns its uid. */
export function build(game: Game, kind: BuildingId, x: number, y: number, level = 1): number {
  const building = game.state.base.nextUid;
  for (const stack of BUILDINGS[kind].costs.slice(0, level).flat()) addItem(game, stack);
  must(game, { type: 'PlaceBuilding', kind, plot: { x, y, door: 's' } });
  for (let raised = 1; raised < level; raised++) must(game, { type: 'UpgradeBuilding', building });
  return building;
}

/** Gives a game whose wilds are open the bot's whole base, every technology, and 15 workers who all have work. */
export function makeBusyBase(game: Game, level = 3): Game {
  const { base } = game.state;
  base.techs = TECH_IDS.slice();
  for (const { kind, x, y, jobs } of PLANNED) {
    const building = build(game, kind, x, y, kind === 'shelter' ? 3 : level);
    if (jobs && buildingOf(base, building)?.job !== jobs[0]) must(game, { type: 'SetJob', building, job: jobs[0] });
  }
  give(game, { millet: 100, spirit_herb: 40, new_wine: 6, iron: 20, wood: 20, iron_ingot: 6, crystal: 2 });
  for (const species of CREW) addBeast(game, species, 5);
  must(game, { type: 'AssignByAptitude' });
  return game;
}

/** Sets the player down in the middle of the meadow at dusk, when all of its 40 beasts are out. */
export function amongFortyBeasts(game: Game): Game {
  const { state } = game;
  advance(game, nextDuskAt(state.now) - state.now);
  state.wilds.team = (['blaze_dragon', 'gale_eagle'] as const).map((species) => addBeast(game, species, 1).uid);
  const tile = { x: 16, y: 33 };
  state.wilds.bookmark = { land: 'meadow', tile, riding: false };
  must(game, { type: 'ResumeTrip' });
  // Resuming steps out of the beasts' sight.
  const { trip } = state.wilds;
  for (const body of trip ? [trip.hero, ...trip.pets] : []) body.walker = walkerAt(tile);
  return game;
}
