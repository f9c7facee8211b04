// What a maze adds to its map: the wind's arrows and flames, and the party's double.
import { Color } from 'cc';
import { PLACES } from '../../data/story/maps';
import { flamesOf, mapIn, type StoryState } from '../../rules/systems/story';
import { directionTo, isWalking, passageAt, positionAt, type Tile } from '../../rules/world';
import { pictures } from '../shell/pictures';
import type { Actor } from '../world/actors';
import { FAR_PROPS_SHEET } from '../world/sheets';
import { figureOf } from './looks';

const DOUBLE_TINT = new Color(130, 170, 215);

export function windActors({ place, maze: { wind } }: StoryState): Actor[] {
  if (PLACES[place].maze !== 'wind') return [];
  const map = mapIn(place);
  const arrow = pictures.later(FAR_PROPS_SHEET, `gust_${wind}`);
  const arrows = map.terrain.flatMap((terrain, index): Actor | Actor[] => {
    const at = { x: index % map.width, y: Math.floor(index / map.width) };
    const isShown = terrain === 'drift' && passageAt(map, at) === 'walk';
    return isShown ? { id: `Gust${index}`, frame: arrow, at, isFlat: true, scale: 0.8, opacity: 200 } : [];
  });
  const flame = pictures.later(FAR_PROPS_SHEET, 'flame');
  return arrows.concat(
    flamesOf(place, wind).map((at, index) => ({ id: `Flame${index}`, frame: flame, at, facing: wind })),
  );
}

/** He keeps step with the leader, from wherever he stood before it. */
export function doubleActor({ walker }: StoryState, from: Tile, to: Tile, now: number): Actor {
  const facing = directionTo(from, to);
  return {
    id: 'Double',
    ...figureOf('wukong'),
    at: positionAt({ ...walker, from, to }, now),
    facing,
    isWalking: facing !== undefined && isWalking(walker, now),
    tint: DOUBLE_TINT,
  };
}
