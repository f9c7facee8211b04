import type { Angles, Face } from '../../assets/scripts/data/puppets';

/** For a figure that faces right. A positive `lean` is backwards; a positive `arm` is raised, and so is a negative `off`. */
export interface Pose extends Angles {
  readonly x: number;
  readonly y: number;
  readonly lean: number;
  /** Its height, as a share of the usual. It narrows to match. */
  readonly stretch: number;
  readonly face: Face;
}

const rest: Pose = { x: 0, y: 0, lean: 0, stretch: 1, head: 0, arm: 0, prop: 0, off: 0, face: 'calm' };

export const POSES = {
  rest,
  breath: { ...rest, stretch: 1.02, head: 2, arm: 5, prop: -2, off: -4 },
  hop: { ...rest, x: 6, y: 14, lean: -3, head: 4, arm: 24, prop: 6, off: -20 },
  wind_up: { x: -8, y: 0, lean: 11, stretch: 0.94, head: -5, arm: 36, prop: 14, off: -26, face: 'fierce' },
  strike: { x: 34, y: 0, lean: -11, stretch: 1, head: 4, arm: 10, prop: -68, off: -34, face: 'fierce' },
  raise: { x: -4, y: 16, lean: 3, stretch: 1.05, head: 8, arm: 48, prop: 4, off: -46, face: 'fierce' },
  release: { x: 22, y: 4, lean: -7, stretch: 1, head: -2, arm: 30, prop: -44, off: 16, face: 'fierce' },
  hurt: { x: -14, y: 0, lean: 10, stretch: 0.97, head: 13, arm: -14, prop: -18, off: -30, face: 'hurt' },
  dazed: { x: 0, y: 0, lean: -4, stretch: 0.96, head: -10, arm: -26, prop: -30, off: 10, face: 'hurt' },
  down: { x: 50, y: 22, lean: 64, stretch: 1, head: 12, arm: -44, prop: -132, off: -18, face: 'down' },
} satisfies Record<string, Pose>;
