// The next move on this map: for a tap, which only walks, and for "Lead on", which also works the maze.
import { PLACES, type SpotId } from '../../../data/story/maps';
import { ON_FOOT } from '../../../data/world/terrain';
import {
  directionTo,
  findPath,
  findPathBeside,
  groundOf,
  indexOf,
  isOpen,
  isSameTile,
  tilesOf,
  type Direction,
  type Ground,
  type Path,
  type Tile,
} from '../../world';
import { routeTo, type Move } from './chart';
import { floorOf, gustAt, stanceOf } from './mazes';
import { groundIn, tileOf } from './places';
import type { StoryState } from './state';

/** A walk keeps off the sand if it can, but for its first tile and its last. */
function firmGround(ground: Ground, ends: readonly Tile[]): Ground {
  const { map } = ground;
  const isLoose = (tile: Tile): boolean =>
    map.terrain[indexOf(map, tile)] === 'drift' && !ends.some((end) => isSameTile(end, tile));
  const tiles = tilesOf({ x: 0, y: 0, width: map.width, height: map.height });
  return groundOf(
    map,
    ON_FOOT,
    tiles.filter((tile) => !isOpen(ground, tile) || isLoose(tile)),
  );
}

function firstStep(
  story: StoryState,
  end: Tile,
  find: (ground: Ground, from: Tile, to: Tile) => Path | undefined,
): Direction | undefined {
  const [ground, from] = [groundIn(story), story.walker.to];
  const firm = PLACES[story.place].maze === 'wind' ? find(firmGround(ground, [from, end]), from, end) : undefined;
  const next = (firm ?? find(ground, from, end))?.[0];
  return next && directionTo(from, next);
}

/** None once the walker is there, or if there is no way as the floor stands. */
export function stepOnto(story: StoryState, tile: Tile): Direction | undefined {
  return firstStep(story, tile, findPath);
}

/** The same, for the side of a spot. */
export function stepTowards(story: StoryState, spot: SpotId): Direction | undefined {
  return firstStep(story, tileOf(spot), findPathBeside);
}

/** Where the wind is carrying the party, if it is. */
export function gustOf(story: StoryState): Direction | undefined {
  return gustAt(floorOf(story), stanceOf(story));
}

/** A step, an altar or a bell on the way to a spot, and at last the spot itself. */
export function moveTowards(story: StoryState, spot: SpotId): Move {
  if (PLACES[story.place].maze) return routeTo(story, spot)?.first ?? { type: 'UseSpot', spot };
  const direction = stepTowards(story, spot);
  return direction ? { type: 'StoryStep', direction } : { type: 'UseSpot', spot };
}

export function movesTo(story: StoryState, spot: SpotId): number {
  if (PLACES[story.place].maze) return routeTo(story, spot)?.moves ?? Infinity;
  return findPathBeside(groundIn(story), story.walker.to, tileOf(spot))?.length ?? Infinity;
}
