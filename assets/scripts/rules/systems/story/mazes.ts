// What a step, an altar or a bell does on a floor. Play, "Lead on" and the checks all move by these.
import { PLACES, SPOTS, type SpotId } from '../../../data/story/maps';
import { ALTARS, WINDS, type MazeKind, type Wind } from '../../../data/story/mazes';
import type { Device } from '../../../data/story/place';
import { canStep, indexOf, isSameTile, markOf, neighbour, type Direction, type Ground, type Tile } from '../../world';
import { mapIn } from './floors';
import { groundIn, presentSpots } from './places';
import { STILL_MAZE, type Maze, type StoryState } from './state';

/** All that moving about on one floor can change. */
export interface Stance {
  readonly at: Tile;
  readonly maze: Maze;
}

/** A place, with the people and doors that are in it now. */
export interface Floor {
  readonly kind?: MazeKind;
  /** None once their door is open. */
  readonly seals: readonly Tile[];
  readonly ground: (maze: Maze) => Ground;
}

const MIRRORED: Record<Direction, Direction> = {
  n: 'n',
  s: 's',
  e: 'w',
  w: 'e',
  ne: 'nw',
  nw: 'ne',
  se: 'sw',
  sw: 'se',
};

export function stanceOf({ walker, maze }: StoryState): Stance {
  return { at: walker.to, maze };
}

export function sealedDoor(story: StoryState): SpotId | undefined {
  return presentSpots(story).find((id) => 'isSealed' in SPOTS[id]);
}

export function freshMaze(story: StoryState): Maze {
  return { ...STILL_MAZE, double: sealedDoor(story) ? markOf(mapIn(story.place), 'double') : null };
}

export function floorOf(story: StoryState): Floor {
  const grounds: Record<string, Ground> = {};
  return {
    kind: PLACES[story.place].maze,
    seals: (sealedDoor(story) && mapIn(story.place).marks.get('seal')) ?? [],
    ground: (maze) => (grounds[maze.water + maze.wind] ??= groundIn(story, maze)),
  };
}

/** The wind carries whoever stands on sand, until firm ground or something in the way. */
export function gustAt(floor: Floor, { at, maze }: Stance): Wind | undefined {
  if (floor.kind !== 'wind') return undefined;
  const ground = floor.ground(maze);
  return ground.map.terrain[indexOf(ground.map, at)] === 'drift' && canStep(ground, at, maze.wind)
    ? maze.wind
    : undefined;
}

/** None if the way is blocked. The double takes the same step with left and right changed over, if he can. */
export function stepped(floor: Floor, { at, maze }: Stance, direction: Direction): Stance | undefined {
  const ground = floor.ground(maze);
  if (!canStep(ground, at, direction)) return undefined;
  const to = neighbour(at, direction);
  if (!maze.double) return { at: to, maze };
  if (floor.seals.length === 0) return { at: to, maze: { ...maze, double: null } };
  const mirrored = MIRRORED[direction];
  return {
    at: to,
    maze: canStep(ground, maze.double, mirrored) ? { ...maze, double: neighbour(maze.double, mirrored) } : maze,
  };
}

export function isSolved({ seals }: Floor, { at, maze: { double } }: Stance): boolean {
  return double !== null && [at, double].every((tile) => seals.some((seal) => isSameTile(seal, tile)));
}

export function worked(maze: Maze, { works }: Device): Maze {
  if (works === 'bell') return { ...maze, wind: WINDS[(WINDS.indexOf(maze.wind) + 1) % WINDS.length] };
  return { ...maze, water: ALTARS[works][maze.water] };
}
