// Keeps a base with a player's commands and no memory. Gathering and catching are left to whoever calls it.
import { BUILDINGS } from '../../assets/scripts/data/base/buildings';
import { CRAFTS, type CraftId } from '../../assets/scripts/data/base/crafts';
import { LATE_TECH_IDS, TECH_COSTS, type TechId } from '../../assets/scripts/data/base/techs';
import type { ItemId, Stack } from '../../assets/scripts/data/items';
import { LAND_IDS } from '../../assets/scripts/data/wilds/lands';
import { SPECIES } from '../../assets/scripts/data/wilds/species';
import { dispatch, type Command, type Game, type GameState } from '../../assets/scripts/rules';
import { isOpen } from '../../assets/scripts/rules/core';
import { countOf } from '../../assets/scripts/rules/party';
import {
  buildRefusal,
  makeRefusal,
  researchRefusal,
  upgradeRefusal,
  type Building,
} from '../../assets/scripts/rules/systems/base';
import { teamOf } from '../../assets/scripts/rules/systems/wilds';
import { PLANNED, PLANNED_LATE, type Planned } from './basePlots';
import { useServices } from './baseServices';

/** Something to pay for, and whether only the paying stands in its way. */
interface Step {
  command: Command;
  cost: readonly Stack[];
  isPossible: (state: GameState) => boolean;
}

const ORBS_KEPT = 6;
/** Its wants cover this many steps, since the first may need something that cannot be had yet. */
const STEPS_IN_VIEW = 4;

const onlyCostly = (refusal?: { reason: string }): boolean => !refusal || refusal.reason === 'not_enough_items';

function builtAt({ base }: GameState, { x, y }: Planned): Building | undefined {
  return base.buildings.find(({ plot }) => plot.x === x && plot.y === y);
}

function make(item: CraftId): Step {
  const isPossible = (state: GameState): boolean => onlyCostly(makeRefusal(state, item, 1));
  return { command: { type: 'MakeItem', item, times: 1 }, cost: CRAFTS[item].cost, isPossible };
}

function study(tech: TechId): Step {
  const isPossible = (state: GameState): boolean => onlyCostly(researchRefusal(state, tech));
  return { command: { type: 'Research', tech }, cost: TECH_COSTS[tech], isPossible };
}

function build(planned: Planned): Step {
  const { kind, x, y } = planned;
  const isPossible = (state: GameState): boolean => !builtAt(state, planned) && onlyCostly(buildRefusal(state, kind));
  return {
    command: { type: 'PlaceBuilding', kind, plot: { x, y, door: 's' } },
    cost: BUILDINGS[kind].costs[0],
    isPossible,
  };
}

function raise(building: Building): Step {
  const isPossible = (state: GameState): boolean => onlyCostly(upgradeRefusal(state, building));
  const cost = BUILDINGS[building.kind].costs[building.level];
  return { command: { type: 'UpgradeBuilding', building: building.uid }, cost, isPossible };
}

const BUILDS = PLANNED.map(build);

const ARC: readonly Step[] = [
  ...(['wooden_axe', 'wooden_pick', 'knotted_club'] as const).map(make),
  ...BUILDS.slice(0, 2),
  study('knapping'),
  ...(['stone_pick', 'stone_axe', 'flint_spear'] as const).map(make),
  ...BUILDS.slice(2, 8),
  ...(['smelting', 'ironwork', 'cookery', 'brewing', 'alchemy', 'crystal_cutting'] as const).map(study),
  ...(['iron_pick', 'iron_glaive', 'iron_axe', 'crystal_bow'] as const).map(make),
  ...BUILDS.slice(8, 15),
];

const LUXURIES: readonly Step[] = [
  ...(['watchkeeping', 'carrying_poles', 'straw_beds', 'fire_arrows'] as const).map(study),
  ...BUILDS.slice(15),
  ...(['cellaring', 'star_forging', 'ledgers', 'banquets'] as const).map(study),
  ...(['monkey_wine', 'drunken_plum', 'thousand_day_wine'] as const).map(make),
];

const LATE: readonly Step[] = [...LATE_TECH_IDS.map(study), ...PLANNED_LATE.map(build)];

function isLate({ kind }: Building): boolean {
  return PLANNED_LATE.some((planned) => planned.kind === kind);
}

/** The workers' piles pay for these, so nobody goes out to gather for them. */
function lateSteps(state: GameState): Step[] {
  return [...LATE, ...state.base.buildings.filter(isLate).map(raise)].filter(({ isPossible }) => isPossible(state));
}

/** What they lack, which may be a trophy. */
export function lateWants(state: GameState): ItemId[] {
  const costs = lateSteps(state).flatMap(({ cost }) => cost);
  return costs.filter(({ item, count }) => countOf(state, item) < count).map(({ item }) => item);
}

function nextSteps(state: GameState): Step[] {
  const isKey = ({ kind, job }: Building): boolean =>
    kind === 'shelter' || kind === 'workbench' || job === 'blank_core';
  const buildings = state.base.buildings.filter((building) => !isLate(building));
  const steps = [...ARC, ...buildings.filter(isKey).map(raise), ...LUXURIES, ...buildings.map(raise)];
  return steps.filter(({ isPossible }) => isPossible(state));
}

/** What the next steps lack, most urgent first, for a bot that goes out to gather. */
export function baseWants({ state }: Game): Stack[] {
  const costs = nextSteps(state)
    .slice(0, STEPS_IN_VIEW)
    .flatMap(({ cost }) => cost);
  return costs
    .map(({ item, count }) => ({ item, count: count - countOf(state, item) }))
    .filter(({ count }) => count > 0);
}

function keepOrbs(game: Game): void {
  for (const item of ['crystal_orb', 'iron_orb', 'wicker_orb'] as const) {
    while (countOf(game.state, item) < ORBS_KEPT && !dispatch(game, { type: 'MakeItem', item, times: 1 }));
    if (countOf(game.state, item) >= ORBS_KEPT) return;
  }
}

function setJobs(game: Game): void {
  for (const planned of PLANNED) {
    const building = builtAt(game.state, planned);
    if (!building) continue;
    planned.jobs?.some(
      (job) => job === building.job || !dispatch(game, { type: 'SetJob', building: building.uid, job }),
    );
  }
}

/** Between trips, fighters are free to work. */
function standDown(game: Game): void {
  const { wilds } = game.state;
  if (wilds.trip || wilds.conquered.length < LAND_IDS.length) return;
  for (const { uid, species } of teamOf(game.state)) {
    if (!SPECIES[species].mount) dispatch(game, { type: 'LeaveTeam', uid });
  }
}

export function tendBase(game: Game): void {
  const { state } = game;
  if (!isOpen(state, 'wilds')) return;
  dispatch(game, { type: 'CollectAllTrays' });
  if (countOf(state, 'knotted_club') > 0) keepOrbs(game);
  const lacksIngots = (): boolean => baseWants(game).some(({ item }) => item === 'iron_ingot');
  const smelt = (): boolean =>
    !makeRefusal(state, 'iron_ingot', 1) && lacksIngots() && !dispatch(game, make('iron_ingot').command);
  while (nextSteps(state).some(({ command }) => !dispatch(game, command)) || smelt());
  while (lateSteps(state).some(({ command }) => !dispatch(game, command)));
  useServices(game);
  setJobs(game);
  standDown(game);
  dispatch(game, { type: 'AssignByAptitude' });
}
