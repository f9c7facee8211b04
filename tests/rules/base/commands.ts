import fc from 'fast-check';
import { BUILDING_IDS } from '../../../assets/scripts/data/base/buildings';
import { ORDER_IDS } from '../../../assets/scripts/data/base/caravans';
import { CRAFT_IDS } from '../../../assets/scripts/data/base/crafts';
import { HALL_IDS } from '../../../assets/scripts/data/base/pagoda';
import { JOB_IDS } from '../../../assets/scripts/data/base/rates';
import { TECH_IDS } from '../../../assets/scripts/data/base/techs';
import { WEATHER_IDS } from '../../../assets/scripts/data/base/weathers';
import { ITEM_IDS } from '../../../assets/scripts/data/items';
import { LAND_IDS } from '../../../assets/scripts/data/wilds/lands';
import type { Command } from '../../../assets/scripts/rules';
import { PACK_SORTS, SIDES } from '../../../assets/scripts/rules/systems/base/state';
import { DIRECTIONS } from '../../../assets/scripts/rules/world/tiles';

const upTo = (max: number) =>
  fc.oneof({ weight: 12, arbitrary: fc.integer({ min: 0, max }) }, fc.constantFrom(-1, 0.5, NaN, 1e9));
const type = <Type extends string>(name: Type) => fc.constant(name);
const plot = fc.record({ x: upTo(14), y: upTo(29), door: fc.constantFrom(...SIDES) });
const [building, beast] = [upTo(28), upTo(16)];
const land = fc.constantFrom(...LAND_IDS);
const item = fc.constantFrom(...ITEM_IDS);

/** Those that only move things about, and make or spend nothing for good. */
export const ARRANGING_COMMANDS: fc.Arbitrary<Command>[] = [
  fc.record({ type: type('PlaceBuilding'), kind: fc.constantFrom('shelter', ...BUILDING_IDS), plot }),
  fc.record({ type: type('MoveBuilding'), building, plot }),
  fc.record({ type: type('UpgradeBuilding'), building }),
  fc.record({ type: type('DemolishBuilding'), building }),
  fc.record({ type: type('SetJob'), building, job: fc.constantFrom(...JOB_IDS) }),
  fc.record({ type: type('AssignWorker'), building, beast }),
  fc.record({ type: type('RelieveWorker'), beast }),
  fc.record({ type: type('CollectTray'), building }),
  fc.record({ type: fc.constantFrom('AssignByAptitude', 'CollectAllTrays') }),
  fc.record({ type: type('Stroll'), direction: fc.constantFrom(...DIRECTIONS) }),
];

export const BASE_COMMANDS: fc.Arbitrary<Command>[] = [
  ...ARRANGING_COMMANDS,
  fc.record({ type: type('MakeItem'), item: fc.constantFrom(...CRAFT_IDS), times: upTo(3) }),
  fc.record({ type: type('Research'), tech: fc.constantFrom(...TECH_IDS) }),
  fc.constant({ type: 'RefineCores' }),
  fc.record({ type: type('FillOrder'), order: fc.constantFrom(...ORDER_IDS) }),
  fc.record({ type: type('DrillBeast'), beast }),
  fc.record({ type: type('RaiseStorey'), hall: fc.constantFrom(...HALL_IDS) }),
  fc.record({ type: type('CallWeather'), weather: fc.constantFrom(...WEATHER_IDS) }),
  fc.record({ type: type('DareOverlord'), land: fc.option(land) }),
  fc.record({ type: type('ShrinkEarth'), land, to: fc.constantFrom('boss', 'haunt', 'bundle') }),
  fc.record({ type: type('SortPack'), sort: fc.constantFrom(...PACK_SORTS) }),
  fc.record({ type: type('SwapStacks'), first: item, second: item }),
];
