// A puppet is a figure cut into layers that turn. Its atlas is all there is to it: a frame's name says how it moves.

/** Every figure and every layer is drawn on a square of this size, with the feet this far above its bottom. */
export const FIGURE_SIZE = 440;
export const FEET = 20;
/** A face is a layer too. */
export const MOST_LAYERS = 10;

/** `arm` is the one towards the foe, `prop` its hand and what that holds, and `off` the other arm. */
export type Joint = 'trunk' | 'head' | 'arm' | 'prop' | 'off';

/** Clips pick a face by its place here. The first is the one that the figure was drawn with. */
export const FACES = ['calm', 'fierce', 'hurt', 'down'] as const;
export type Face = (typeof FACES)[number];

export interface Layer {
  /** From the back. */
  readonly order: number;
  readonly joint: Joint;
  /** What it turns about, from the square's bottom left. */
  readonly x: number;
  readonly y: number;
  /** How much of its joint's angle it turns by. */
  readonly swingPercent: number;
  /** Only for a patch that covers the calm face. */
  readonly face?: Face;
}

export const puppetSheet = (id: string): string => `puppets/${id}`;

export function frameNameOf({ order, joint, x, y, swingPercent, face }: Layer): string {
  return [order, joint, x, y, swingPercent].join('_') + (face ? `_${face}` : '');
}

export function layerNamed(frameName: string): Layer {
  const [order, joint, x, y, swingPercent, face] = frameName.split('_');
  return {
    order: Number(order),
    joint: joint as Joint,
    x: Number(x),
    y: Number(y),
    swingPercent: Number(swingPercent),
    face: FACES.find((each) => each === face),
  };
}

/** Degrees anticlockwise, for a figure that faces right. */
export type Angles = Readonly<Record<Exclude<Joint, 'trunk'>, number>>;
