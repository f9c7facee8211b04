export { canReach, canStep, groundOf, isOpen, slide } from './ground';
export type { Ground } from './ground';
export { indexOf, isOnMap, mapOf, markOf, passageAt, propAt } from './map';
export type { WorldMap } from './map';
export { canReachBeside, findPath, findPathBeside, nearestOpen, nearestReachable } from './paths';
export type { Path } from './paths';
export { DIRECTIONS, directionTo, isSameTile, neighbour, STEPS, stepsBetween, tileSchema, tilesOf } from './tiles';
export type { Area, Direction, Tile } from './tiles';
export {
  between,
  delayStep,
  face,
  isWalking,
  pathMs,
  positionAlong,
  positionAt,
  startStep,
  walkerAt,
  walkerSchema,
} from './walker';
export type { Walker } from './walker';
