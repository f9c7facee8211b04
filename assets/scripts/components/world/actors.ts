import type { Color, SpriteFrame } from 'cc';
import { TILE } from '../../data/world/tiling';
import { STEPS, type Direction, type Tile } from '../../rules/world';
import { markPicture } from './sheets';
import { centreOf, type Point } from './space';
import type { Stamp } from './SpriteLayer';

/** Whatever a scene stands on its map, as it is in this frame. */
export interface Actor {
  /** Stays the same from frame to frame, and names its node. */
  readonly id: string;
  /** Drawn facing right. Null while it loads. */
  readonly frame: SpriteFrame | null;
  readonly at: Tile;
  readonly scale?: number;
  readonly facing?: Direction;
  readonly isWalking?: boolean;
  /** Screen units above its shadow. */
  readonly lift?: number;
  /** For a building, whose top left tile `at` then is. */
  readonly footprint?: { readonly width: number; readonly height: number };
  /** Lies on the ground, under all that stands. */
  readonly isFlat?: boolean;
  readonly tint?: Readonly<Color>;
  readonly opacity?: number;
  /** From 0 to 1. */
  readonly bar?: number;
  readonly bubble?: SpriteFrame | null;
  readonly name?: string;
  readonly lightTiles?: number;
  /** He is never faded for another's sake. Without it, whoever stands at the focus is taken for him. */
  readonly isPlayer?: boolean;
  /** Nothing may hide its face. So it is for the player, and for anyone with a bar, a bubble or a name. */
  readonly matters?: boolean;
  /** The id of whoever carries or rides it. It goes with them, and is in nobody's way. */
  readonly partOf?: string;
}

/** A picture that is sorted by where it touches the ground. */
export interface Standing extends Stamp {
  readonly foot: Point;
}

const FEET_BELOW_CENTRE = 22;
const BUILDING_MARGIN = 8;
const STRIDE_MS = 170;
const HOP = 7;
const ROLL_DEGREES = 3.5;
const BREATH_MS = 1900;
const BREATH_SCALE = 0.012;

export function footOf({ at, footprint }: Pick<Actor, 'at' | 'footprint'>): Point {
  if (footprint) return { x: (at.x + footprint.width / 2) * TILE, y: -(at.y + footprint.height) * TILE };
  const { x, y } = centreOf(at);
  return { x, y: y - FEET_BELOW_CENTRE };
}

/** Undefined for one who faces north or south, and so keeps the side that they last showed. */
export function facesLeft({ facing = 'e' }: Actor): boolean | undefined {
  return STEPS[facing].x === 0 ? undefined : STEPS[facing].x < 0;
}

/** `clockMs` drives the walk and the breath. At 0 there is neither. */
export function figureOf(actor: Actor, frame: SpriteFrame, isFlipped: boolean, clockMs: number): Standing {
  const { id: name, footprint, lift = 0, tint, opacity } = actor;
  const foot = footOf(actor);
  const stride = actor.isWalking ? Math.sin((Math.PI * clockMs) / STRIDE_MS) : 0;
  // Each breathes in their own time, by where they stand.
  const breath = footprint || actor.isWalking ? 0 : Math.sin((2 * Math.PI * clockMs) / (BREATH_MS + foot.x / 4));
  const scale = (actor.scale ?? 1) * (1 + breath * BREATH_SCALE);
  const y =
    foot.y + (frame.rect.height * scale) / 2 + lift + Math.abs(stride) * HOP - (footprint ? BUILDING_MARGIN : 0);
  const angle = stride * ROLL_DEGREES;
  return { frame, name, foot, x: foot.x, y, scale, isFlipped, angle, tint, opacity, isTrimmed: true };
}

export function flatOf({ id: name, at, footprint, scale, tint, opacity }: Actor, frame: SpriteFrame): Stamp {
  const { width, height } = footprint ?? { width: 1, height: 1 };
  const { x, y } = centreOf({ x: at.x + (width - 1) / 2, y: at.y + (height - 1) / 2 });
  return { frame, name, x, y, scale, tint, opacity, isTrimmed: true };
}

export function shadowOf({ foot, frame, scale = 1, opacity }: Standing): Stamp {
  const shadow = markPicture('shadow');
  return {
    frame: shadow,
    x: foot.x,
    y: foot.y + 3,
    scale: (0.8 * frame.rect.width * scale) / shadow.rect.width,
    opacity,
  };
}
