// Where effects are played, in the space of the map.
import { companionOf, isLandBoss, type Trip, type Who } from '../../rules/systems/wilds';
import type { Tile } from '../../rules/world';
import type { Spot } from '../effects/posing';
import { footOf } from '../world/actors';

const HEIGHTS = { figure: 100, boss: 275 };

export function spotAt(at: Tile, height = HEIGHTS.figure): Spot {
  return { ...footOf({ at }), height };
}

export function bossSpotAt(at: Tile): Spot {
  return spotAt(at, HEIGHTS.boss);
}

export function spotOf(trip: Trip, who: Who): Spot {
  if (typeof who !== 'number') return spotAt(((who === 'pet' ? companionOf(trip) : undefined) ?? trip.hero).walker.to);
  const { kind, walker } = trip.roamers[who];
  return isLandBoss(kind) ? bossSpotAt(walker.to) : spotAt(walker.to);
}
