// Where things stand on the story's maps, and what can be walked on.
import { SPOT_IDS, SPOTS, spotsIn, type PlaceId, type SpotId } from '../../../data/story/maps';
import type { Way } from '../../../data/story/place';
import { ON_FOOT } from '../../../data/world/terrain';
import {
  groundOf,
  isOpen,
  isSameTile,
  markOf,
  neighbour,
  stepsBetween,
  type Direction,
  type Ground,
  type Tile,
} from '../../world';
import { isMet } from './cues';
import { flamesOf, mapIn } from './floors';
import type { StoryState } from './state';

const SIDES: readonly Direction[] = ['s', 'n', 'e', 'w'];

export function tileOf(spot: SpotId): Tile {
  return markOf(mapIn(SPOTS[spot].place), spot);
}

export function presentSpots(story: StoryState, place = story.place): SpotId[] {
  return spotsIn(place).filter((id) => isMet(story, SPOTS[id]));
}

export function spotAt(story: StoryState, tile: Tile): SpotId | undefined {
  return presentSpots(story).find((id) => isSameTile(tileOf(id), tile));
}

/** What there is to use without moving: the spot that the walker faces, or else any beside him. */
export function spotBeside(story: StoryState): SpotId | undefined {
  const { to, facing } = story.walker;
  const near = presentSpots(story).filter((id) => stepsBetween(to, tileOf(id)) <= 1 && !story.opened.includes(id));
  return near.find((id) => isSameTile(tileOf(id), neighbour(to, facing))) ?? near.shift();
}

/** What can be walked on now. */
export function groundIn(story: StoryState, { water, wind } = story.maze): Ground {
  const blocked = presentSpots(story).map(tileOf).concat(flamesOf(story.place, wind));
  return groundOf(mapIn(story.place, water), ON_FOOT, blocked);
}

/** What could be walked on, with the right weather. The checks prove that the weather can always be had. */
export function fairGround(story: StoryState, place = story.place): Ground {
  return groundOf(mapIn(place), ON_FOOT, presentSpots(story, place).map(tileOf));
}

export function isPassable(story: StoryState, { opens }: Way): boolean {
  return isMet(story, { after: opens });
}

export function otherEnd(id: SpotId, { way }: Way): SpotId {
  const end = SPOT_IDS.find((other) => {
    const spot = SPOTS[other];
    return other !== id && 'way' in spot && spot.way === way;
  });
  if (!end) throw new Error(`The way "${way}" has only one end`);
  return end;
}

/** Where someone who arrives at a spot stands, and the way that they face. */
export function landingAt(story: StoryState, spot: SpotId): { place: PlaceId; tile: Tile; facing: Direction } {
  const { place } = SPOTS[spot];
  const ground = fairGround(story, place);
  const facing = SIDES.find((side) => isOpen(ground, neighbour(tileOf(spot), side))) ?? 's';
  return { place, tile: neighbour(tileOf(spot), facing), facing };
}

export function isShrine(spot: SpotId): boolean {
  return SPOTS[spot].prop === 'shrine';
}
