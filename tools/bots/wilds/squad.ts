// The three fighters that the bot takes to an overlord, and when it takes them.
import { LAND_IDS, LANDS, type LandId } from '../../../assets/scripts/data/wilds/lands';
import { OVERLORDS } from '../../../assets/scripts/data/wilds/overlords';
import { SPECIES } from '../../../assets/scripts/data/wilds/species';
import { TEAM_SIZE, TOP_BEAST_LEVEL } from '../../../assets/scripts/data/wilds/tuning';
import type { Command, GameState } from '../../../assets/scripts/rules';
import {
  beastStats,
  hasRisen,
  isOverlord,
  rankBeaten,
  woundingPercent,
  type OwnedBeast,
  type Roamer,
  type Trip,
} from '../../../assets/scripts/rules/systems/wilds';

/** It changes beasts when another would deal this much more. */
const SWAPS_FOR_PERCENT = 150;

function promise({ species }: OwnedBeast): number {
  const { hp, attack, defence } = beastStats({ kind: species, level: TOP_BEAST_LEVEL });
  return hp * attack * (100 + defence);
}

export function squadOf({ wilds }: GameState): OwnedBeast[] {
  return wilds.beasts
    .filter(({ species }) => SPECIES[species].role === 'fighter')
    .sort((a, b) => promise(b) - promise(a) || b.level - a.level)
    .slice(0, TEAM_SIZE);
}

export function unbeatenLand(state: GameState): LandId | undefined {
  return LAND_IDS.find((land) => hasRisen(state, land) && rankBeaten(state, land) === 0);
}

/** Those of the squad who are below the level that the land's rumour advises. */
export function greenFor(state: GameState, land: LandId): OwnedBeast[] {
  return squadOf(state).filter(({ level }) => level < OVERLORDS[LANDS[land].overlord].level);
}

/** The next step towards a team that is the squad, on foot. */
export function musterSquad(state: GameState, { hero }: Trip): Command | undefined {
  const uids = squadOf(state).map(({ uid }) => uid);
  const { team } = state.wilds;
  const stranger = team.find((uid) => !uids.includes(uid));
  const absent = uids.find((uid) => !team.includes(uid));
  if (hero.riding) return { type: 'SetRiding', riding: false };
  if (stranger !== undefined) return { type: 'LeaveTeam', uid: stranger };
  return absent === undefined ? undefined : { type: 'JoinTeam', uid: absent };
}

export function changeBeasts(trip: Trip, foe: Roamer): Command | undefined {
  if (!isOverlord(foe.kind) || trip.pets.length === 0) return undefined;
  const worth = trip.pets.map((pet) => (pet.hp > 0 ? woundingPercent(trip, foe, pet) : 0));
  const best = Math.max(...worth);
  // The last of equals has rested longest.
  const { uid } = trip.pets[worth.lastIndexOf(best)];
  return best > 0 && best * 100 >= worth[0] * SWAPS_FOR_PERCENT ? { type: 'LeadTeam', uid } : undefined;
}
