import type { BuildingId } from '../../../data/base/buildings';
import type { OrderId } from '../../../data/base/caravans';
import type { CraftId } from '../../../data/base/crafts';
import type { HallId } from '../../../data/base/pagoda';
import type { JobId } from '../../../data/base/rates';
import type { TechId } from '../../../data/base/techs';
import type { WeatherId } from '../../../data/base/weathers';
import type { ItemId, Stack } from '../../../data/items';
import type { LandId } from '../../../data/wilds/lands';
import { unlessOpen, type Game, type Handlers, type Refusal } from '../../core';
import type { Direction } from '../../world';
import { joinTeam, leaveTeam, releaseBeast } from '../wilds';
import { sortPack, swapStacks } from './backpack';
import { fillOrder } from './caravans';
import { rouse } from './chores';
import { reschedule } from './clock';
import { demolish, move, place, upgrade } from './construction';
import { makeItem } from './crafting';
import { tellingGains } from './gains';
import { dare, drill, shrinkEarth, type Waymark } from './outings';
import { raiseStorey } from './pagoda';
import { assign, moveBeast, relieve } from './posts';
import { collect, setJob } from './production';
import { research } from './research';
import { buildingOf } from './site';
import { assignByAptitude } from './staffing';
import type { Building, PackSort, Plot } from './state';
import { stroll } from './strolling';
import { callWeather } from './weather';

/** `building` and `beast` are uids. */
export type BaseCommand =
  | { type: 'MakeItem'; item: CraftId; times: number }
  | { type: 'Research'; tech: TechId }
  | { type: 'PlaceBuilding'; kind: BuildingId; plot: Plot }
  | { type: 'MoveBuilding'; building: number; plot: Plot }
  | { type: 'UpgradeBuilding'; building: number }
  | { type: 'DemolishBuilding'; building: number }
  | { type: 'SetJob'; building: number; job: JobId }
  | { type: 'AssignWorker'; building: number; beast: number }
  | { type: 'RelieveWorker'; beast: number }
  | { type: 'AssignByAptitude' }
  | { type: 'JoinTeam'; uid: number }
  | { type: 'LeaveTeam'; uid: number }
  | { type: 'ReleaseBeast'; uid: number }
  | { type: 'CollectTray'; building: number }
  | { type: 'CollectAllTrays' }
  | { type: 'FillOrder'; order: OrderId }
  | { type: 'DrillBeast'; beast: number }
  | { type: 'RaiseStorey'; hall: HallId }
  | { type: 'CallWeather'; weather: WeatherId }
  | { type: 'DareOverlord'; land: LandId | null }
  | { type: 'ShrinkEarth'; land: LandId; to: Waymark }
  | { type: 'Stroll'; direction: Direction }
  | { type: 'SortPack'; sort: PackSort }
  | { type: 'SwapStacks'; first: ItemId; second: ItemId };

type PlotReason = 'bad_ground' | 'plot_taken' | 'player_in_way' | 'traps_player' | 'own_door_blocked' | 'blocks_a_door';
type BuildReason =
  'no_such_building' | 'enough_built' | 'shelter_first' | 'shelter_too_low' | 'shelter_stays' | 'top_building_level';
type TechReason =
  | 'not_researched'
  | 'nothing_to_research'
  | 'no_workbench'
  | 'earlier_tech_first'
  | 'workbench_too_low'
  | 'road_too_short';
type MakingReason =
  'one_is_enough' | 'nowhere_to_make' | 'making_that_already' | 'one_core_furnace' | 'nothing_to_collect';
type PostReason = 'no_aptitude' | 'too_many_workers' | 'not_working' | 'nobody_to_assign' | 'staffed_already';
type ServiceReason =
  | 'no_such_choice'
  | 'building_too_low'
  | 'order_filled'
  | 'caravan_full'
  | 'fully_grown'
  | 'pagoda_stays'
  | 'same_weather'
  | 'beat_it_first'
  | 'top_rank_beaten';
export type BaseReason =
  ServiceReason | PlotReason | BuildReason | TechReason | MakingReason | PostReason | 'cannot_stroll' | 'not_in_pack';

export type BaseEvent =
  | { type: 'BaseChanged' }
  /** All that one command has put in the warehouse. */
  | { type: 'ProduceCollected'; stacks: Stack[] }
  | { type: 'RaidStarted' }
  | { type: 'RaidEnded' };

/** Whatever the player has changed may be what an idle worker was waiting for. */
function atBase(game: Game, act: () => Refusal | undefined): Refusal | undefined {
  const refusal = unlessOpen(game.state, 'wilds') ?? tellingGains(game, act);
  if (refusal) return refusal;

  rouse(game, () => true);
  reschedule(game.state.base);
  game.emit?.({ type: 'BaseChanged' });
}

function atBuilding(game: Game, uid: number, act: (building: Building) => Refusal | undefined): Refusal | undefined {
  const building = buildingOf(game.state.base, uid);
  return atBase(game, () => (building ? act(building) : { reason: 'no_such_building' }));
}

export const BASE_HANDLERS: Handlers<BaseCommand> = {
  MakeItem: (game, { item, times }) => atBase(game, () => makeItem(game, item, times)),
  Research: (game, { tech }) => atBase(game, () => research(game, tech)),
  PlaceBuilding: (game, { kind, plot }) => atBase(game, () => place(game, kind, plot)),
  MoveBuilding: (game, { building, plot }) => atBuilding(game, building, (it) => move(game, it, plot)),
  UpgradeBuilding: (game, { building }) => atBuilding(game, building, (it) => upgrade(game, it)),
  DemolishBuilding: (game, { building }) => atBuilding(game, building, (it) => demolish(game, it)),
  SetJob: (game, { building, job }) => atBuilding(game, building, (it) => setJob(game, it, job)),
  AssignWorker: (game, { building, beast }) => atBuilding(game, building, (it) => assign(game, beast, it)),
  RelieveWorker: (game, { beast }) => atBase(game, () => relieve(game, beast)),
  AssignByAptitude: (game) => atBase(game, () => assignByAptitude(game)),
  JoinTeam: (game, { uid }) => moveBeast(game, uid, joinTeam),
  LeaveTeam: (game, { uid }) => moveBeast(game, uid, leaveTeam),
  ReleaseBeast: (game, { uid }) => moveBeast(game, uid, releaseBeast),
  CollectTray: (game, { building }) => atBuilding(game, building, (it) => collect(game, [it])),
  CollectAllTrays: (game) => atBase(game, () => collect(game, game.state.base.buildings)),
  FillOrder: (game, { order }) => atBase(game, () => fillOrder(game, order)),
  DrillBeast: (game, { beast }) => atBase(game, () => drill(game, beast)),
  RaiseStorey: (game, { hall }) => atBase(game, () => raiseStorey(game, hall)),
  CallWeather: (game, { weather }) => atBase(game, () => callWeather(game, weather)),
  DareOverlord: (game, { land }) => atBase(game, () => dare(game, land)),
  ShrinkEarth: (game, { land, to }) => unlessOpen(game.state, 'wilds') ?? shrinkEarth(game, land, to),
  Stroll: (game, { direction }) => unlessOpen(game.state, 'wilds') ?? stroll(game, direction),
  SortPack: (game, { sort }) => atBase(game, () => sortPack(game, sort)),
  SwapStacks: (game, { first, second }) => atBase(game, () => swapStacks(game, first, second)),
};
