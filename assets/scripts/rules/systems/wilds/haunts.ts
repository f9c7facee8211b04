// A rare beast keeps out of sight until the player does the right thing at its haunt.
import { HAUNTS, SHY_MS, type RareId } from '../../../data/wilds/haunts';
import { LAND_IDS, LANDS, type LandId } from '../../../data/wilds/lands';
import { SPECIES } from '../../../data/wilds/species';
import type { Game, GameState, Refusal } from '../../core';
import { lackingItems, takeItems } from '../../party';
import { walkerAt } from '../../world';
import { isMorning, isNight } from './daylight';
import { isLandOpen, isSpent, type Haunt } from './lands';
import { beastStats } from './stats';
import type { BeastKind, Trip } from './trip';

export function isRare(kind: BeastKind): kind is RareId {
  return kind in HAUNTS;
}

export function hasCome({ road }: GameState, rare: RareId): boolean {
  return road.highestStage >= (SPECIES[rare].comesAtStage ?? 0);
}

/** The lands that have had something new since the player last set foot in them. */
export function stirringLands(state: GameState): LandId[] {
  return LAND_IDS.filter(
    (land) => hasCome(state, LANDS[land].rare) && isLandOpen(state, land) && !state.wilds.heard.includes(land),
  );
}

export function lureRefusal(state: GameState, haunt: Haunt): Refusal | undefined {
  const { hours, bait } = HAUNTS[haunt.rare];
  const isOut = state.wilds.trip?.roamers.some(({ kind, mood }) => kind === haunt.rare && mood !== 'gone');
  if (!hasCome(state, haunt.rare)) return { reason: 'nothing_there' };
  if (isOut) return { reason: 'rare_is_out' };
  if (isSpent(state, haunt)) return { reason: 'rare_is_shy' };
  if (hours && !(hours === 'night' ? isNight : isMorning)(state.now)) return { reason: `comes_by_${hours}` };
  return bait && lackingItems(state, [bait]);
}

/** It stays until it is caught or driven off, or the trip ends. */
export function lure(game: Game, trip: Trip, haunt: Haunt): void {
  const { wilds, now } = game.state;
  const { bait } = HAUNTS[haunt.rare];
  const roamer = trip.roamers.find(({ kind }) => kind === haunt.rare);
  if (!roamer || (bait && lackingItems(game.state, [bait]))) return;
  if (bait) takeItems(game, [bait]);
  wilds.regrownAt[haunt.key] = now + SHY_MS;
  Object.assign(roamer, { mood: 'patrol', actAt: now, walker: walkerAt(roamer.den), hp: beastStats(roamer).hp });
  game.emit?.({ type: 'RareLured', species: haunt.rare, at: roamer.den });
}
