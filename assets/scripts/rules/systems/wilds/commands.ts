import type { ItemId, Stack } from '../../../data/items';
import type { LandBossId } from '../../../data/wilds/bosses';
import type { ChestWay, LandId } from '../../../data/wilds/lands';
import type { MoveId } from '../../../data/wilds/moves';
import type { BeastElement, SpeciesId } from '../../../data/wilds/species';
import { unlessOpen, type Game, type Handlers, type Refusal } from '../../core';
import type { Direction, Tile } from '../../world';
import type { Who } from './blows';
import { throwOrb } from './capture';
import { attackBeast, useSkill } from './fighting';
import { gather } from './gathering';
import { setHotbar, useKit } from './hotbar';
import { jump, setRunning, steer, walkTo } from './moving';
import { pauseTrip } from './pausing';
import { setRiding } from './riding';
import { leadTeam } from './team';
import { enterLand, leaveLand, resumeTrip } from './travel';
import type { Trip } from './trip';

export type WildsCommand =
  | { type: 'EnterLand'; land: LandId }
  /** `atOnce` forgoes the breather, which would let a popup that is opened again and again hold a boss still. */
  | { type: 'ResumeTrip'; atOnce?: boolean }
  | { type: 'PauseTrip' }
  | { type: 'LeaveLand' }
  | { type: 'SteerInLand'; direction: Direction | null }
  | { type: 'WalkInLand'; to: Tile }
  | { type: 'SetRunning'; running: boolean }
  | { type: 'SetRiding'; riding: boolean }
  | { type: 'Jump' }
  | { type: 'Gather'; at: Tile }
  | { type: 'AttackBeast'; index: number }
  | { type: 'UseBeastSkill' }
  | { type: 'ThrowOrb' }
  | { type: 'UseKit'; item: ItemId }
  | { type: 'SetHotbar'; slot: number; item: ItemId | null }
  | { type: 'LeadTeam'; uid: number };

type TravelReason = 'land_locked' | 'not_in_a_land' | 'nothing_there' | `needs_${ChestWay}`;
type BodyReason = 'too_hungry' | 'not_hungry' | 'still_chewing' | 'out_of_breath' | 'in_the_air';
type KitReason = 'not_for_hotbar' | 'still_growing' | 'needs_stone_pick' | 'needs_iron_pick';
type TeamReason = 'beast_not_owned' | 'beast_is_down' | 'no_companion' | 'no_mount' | 'no_footing' | 'in_a_wild_fight';
type HuntReason = 'no_beast_in_range' | 'beast_skill_not_ready' | 'orb_in_flight' | 'beast_box_full';
type HauntReason = 'rare_is_out' | 'rare_is_shy' | 'comes_by_morning' | 'comes_by_night';
export type WildsReason = HauntReason | TravelReason | BodyReason | KitReason | TeamReason | HuntReason;

export type WildsEvent =
  | { type: 'BeastsChanged' }
  | { type: 'HotbarChanged' }
  | { type: 'Gathered'; at: Tile; haul: Stack; fromChest: boolean }
  | { type: 'WildsSwung'; who: Who; at: Tile }
  | { type: 'WildsBlow'; who: Who; at: Tile; amount: number; advantage: boolean }
  | { type: 'WildsHealed'; who: Who }
  | { type: 'WildsCast'; who: Who; move: MoveId; element: BeastElement }
  | { type: 'StrikeLanded'; tiles: Tile[]; move: MoveId; element: BeastElement }
  /** `prize` is what the codex paid: nothing, unless the species is new. */
  | { type: 'BeastCaught'; species: SpeciesId; at: Tile; prize: Stack[] }
  | { type: 'BeastBrokeFree'; at: Tile }
  | { type: 'BeastRanOff'; at: Tile }
  | { type: 'BeastGrew'; species: SpeciesId; level: number }
  | { type: 'CompanionFell'; species: SpeciesId }
  | { type: 'HungerFelt' }
  | { type: 'WandererFainted'; dropped: Stack[] }
  | { type: 'BundleFetched'; at: Tile; holds: Stack[] }
  | { type: 'RumourHeard'; land: LandId }
  | { type: 'RareLured'; species: SpeciesId; at: Tile }
  | { type: 'FeastSpoilt'; at: Tile }
  | { type: 'LandBossRallied'; at: Tile }
  | { type: 'LandBossBeaten'; boss: LandBossId; at: Tile; isFirst: boolean; spoils: Stack[] };

/** For what can only be done in a land. Whatever it has made due is played at once. */
function inLand(game: Game, act: (trip: Trip) => Refusal | undefined): Refusal | undefined {
  const { wilds, now } = game.state;
  const { trip } = wilds;
  if (!trip || trip.paused) return { reason: 'not_in_a_land' };
  const refusal = act(trip);
  if (!refusal) trip.dueAt = trip.commandedAt = now;
  return refusal;
}

export const WILDS_HANDLERS: Handlers<WildsCommand> = {
  EnterLand: (game, { land }) => unlessOpen(game.state, 'wilds') ?? enterLand(game, land),
  ResumeTrip: (game, { atOnce }) => unlessOpen(game.state, 'wilds') ?? resumeTrip(game, atOnce),
  PauseTrip: pauseTrip,
  LeaveLand: (game) => leaveLand(game),
  SteerInLand: (game, { direction }) => inLand(game, (trip) => steer(trip, direction)),
  WalkInLand: (game, { to }) => inLand(game, (trip) => walkTo(trip, to)),
  SetRunning: (game, { running }) => inLand(game, (trip) => setRunning(game.state, trip, running)),
  SetRiding: (game, { riding }) => inLand(game, (trip) => setRiding(game, trip, riding)),
  Jump: (game) => inLand(game, (trip) => jump(game, trip)),
  Gather: (game, { at }) => inLand(game, (trip) => gather(game, trip, at)),
  AttackBeast: (game, { index }) => inLand(game, (trip) => attackBeast(game, trip, index)),
  UseBeastSkill: (game) => inLand(game, (trip) => useSkill(game, trip)),
  ThrowOrb: (game) => inLand(game, (trip) => throwOrb(game, trip)),
  LeadTeam: (game, { uid }) => inLand(game, (trip) => leadTeam(game, trip, uid)),
  UseKit: (game, { item }) => unlessOpen(game.state, 'wilds') ?? useKit(game, item),
  SetHotbar: (game, { slot, item }) => unlessOpen(game.state, 'wilds') ?? setHotbar(game, slot, item),
};
