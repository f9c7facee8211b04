// Who holds a boss's den, and what an overlord makes of the blows that it takes.
import type { LandBossId } from '../../../data/wilds/bosses';
import { LANDS, type LandId } from '../../../data/wilds/lands';
import { OVERLORD, OVERLORDS, RANKS, type OverlordId } from '../../../data/wilds/overlords';
import { SPECIES, type BeastElement } from '../../../data/wilds/species';
import { percentOf, type GameState } from '../../core';
import { overcomes, rowOf } from './stats';
import type { BeastKind, Pet, Roamer, Trip } from './trip';

export function isOverlord(kind: BeastKind): kind is OverlordId {
  return kind in OVERLORDS;
}

export function hasRisen({ road, wilds }: GameState, land: LandId): boolean {
  return wilds.conquered.includes(land) && road.highestStage >= OVERLORDS[LANDS[land].overlord].comesAtStage;
}

export function bossOf(state: GameState, land: LandId): LandBossId {
  return LANDS[land][hasRisen(state, land) ? 'overlord' : 'boss'];
}

/** The highest at which it has been beaten: 0 until it has. */
export function rankBeaten({ wilds }: GameState, land: LandId): number {
  return wilds.overthrown[land] ?? 0;
}

/** The rank at which it next comes out. */
export function rankOf(state: GameState, land: LandId): number {
  return state.wilds.dared === land ? rankBeaten(state, land) + 1 : 1;
}

export function rankPercent(rank: number): number {
  return 100 + RANKS.stepPercent * (rank - 1);
}

export function ruleOf({ kind }: Pick<Roamer, 'kind'>): (typeof OVERLORDS)[OverlordId]['rule'] | undefined {
  return isOverlord(kind) ? OVERLORDS[kind].rule : undefined;
}

export function elementOf(beast: Pet | Roamer): BeastElement {
  const hasSeasons = 'phase' in beast && ruleOf(beast) === 'seasons';
  return hasSeasons ? OVERLORD.seasons[beast.phase % OVERLORD.seasons.length] : rowOf(beast.kind).element;
}

export function isFeasting({ hazards }: Trip): boolean {
  return hazards.some(({ move }) => move === 'second_helping');
}

/** How much of a blow gets through to an overlord, whatever its rank. With no `pet`, the blow is the player's. */
export function woundingPercent({ tempered }: Trip, overlord: Roamer, pet: Pet | undefined): number {
  if (!pet || SPECIES[pet.kind].role !== 'fighter') return OVERLORD.glancingPercent;
  switch (ruleOf(overlord)) {
    case 'seasons':
      return overcomes(elementOf(pet), elementOf(overlord)) ? 100 : OVERLORD.outOfSeasonPercent;
    case 'temper': {
      const blows = tempered.uid === pet.uid ? tempered.blows : 0;
      return Math.max(100 - blows * OVERLORD.temperPercent, OVERLORD.leastTemperedPercent);
    }
    default:
      return 100;
  }
}

/** What is left of a blow of `percent`. Lord Steel grows used to whoever dealt it. */
export function absorb(trip: Trip, overlord: Roamer, pet: Pet | undefined, percent: number): number {
  const left = percentOf(percent, woundingPercent(trip, overlord, pet));
  if (pet) trip.tempered = { uid: pet.uid, blows: (trip.tempered.uid === pet.uid ? trip.tempered.blows : 0) + 1 };
  return Math.floor((left * 100) / rankPercent(overlord.level));
}
