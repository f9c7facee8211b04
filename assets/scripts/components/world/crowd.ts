// Keeps those who matter in view: figures step aside from each other, and whatever still hides a face fades.
import { overlap, type Box } from '../effects/boxes';
import type { Actor, Standing } from './actors';
import type { Point } from './space';

export interface Shown {
  readonly actor: Actor;
  readonly figure: Standing;
}

export interface Face extends Box {
  readonly foot: Point;
}

export const SEE_THROUGH_OPACITY = 125;
/** In tiles. Figures that are nearer than this, both ways, step aside. */
const ELBOW = { across: 0.75, deep: 0.5 };
/** Shares of a figure: the size of its face, and how high its middle is. */
const FACE = { width: 0.5, height: 0.36, rise: 0.68 };
/** The share of a picture's width that is taken to be solid, and of a face that it may cover. */
const SOLID = 0.8;
const MOST_COVERED = 0.4;

export function isTagged({ bar, bubble, name }: Actor): boolean {
  return bar !== undefined || Boolean(bubble) || Boolean(name);
}

function isFigure({ isFlat, footprint, partOf }: Actor): boolean {
  return !isFlat && !footprint && !partOf;
}

/** How far each figure steps to the east, in tiles. A huddle spreads out about its own middle. */
export function elbowRoom(actors: readonly Actor[]): Map<string, number> {
  const steps = new Map<string, number>();
  const huddles: Actor[][] = [];
  const figures = actors.filter(isFigure).map((actor, index) => ({ actor, index }));
  for (const { actor } of figures.sort((a, b) => a.actor.at.x - b.actor.at.x || a.index - b.index)) {
    const isNear = ({ at }: Actor, _: number, all: readonly Actor[]): boolean =>
      actor.at.x - at.x < (ELBOW.across * (all.length + 1)) / 2 && Math.abs(actor.at.y - at.y) < ELBOW.deep;
    const huddle = huddles.find((each) => each.some(isNear));
    if (huddle) huddle.push(actor);
    else huddles.push([actor]);
  }
  for (const huddle of huddles) {
    const middle = huddle.reduce((sum, { at }) => sum + at.x, 0) / huddle.length;
    huddle.forEach(({ id, at }, place) =>
      steps.set(id, middle + (place - (huddle.length - 1) / 2) * ELBOW.across - at.x),
    );
  }
  return steps;
}

/** Undefined for one who may be hidden. */
export function faceOf({ actor, figure }: Shown): Face | undefined {
  if (!isFigure(actor) || !(actor.isPlayer === true || actor.matters === true || isTagged(actor))) return undefined;
  const { frame, scale = 1, foot, x, y } = figure;
  const [width, height] = [frame.rect.width * scale, frame.rect.height * scale];
  return { foot, x, y: y + (FACE.rise - 0.5) * height, width: FACE.width * width, height: FACE.height * height };
}

/** Fades a prop, a building or a figure that stands in front of a face. */
export function seenThrough(stamp: Standing, faces: readonly Face[]): Standing {
  const { frame, scale = 1, foot, x, opacity = 255 } = stamp;
  const height = frame.rect.height * scale;
  const body = { x, y: foot.y + height / 2, width: frame.rect.width * scale * SOLID, height };
  const hides = (face: Face): boolean =>
    foot.y < face.foot.y && overlap(body, face) > MOST_COVERED * face.width * face.height;
  return faces.some(hides) ? { ...stamp, opacity: Math.min(opacity, SEE_THROUGH_OPACITY) } : stamp;
}
