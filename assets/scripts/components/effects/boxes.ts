/** By its middle. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function shared(apart: number, one: number, other: number): number {
  return Math.max(Math.min((one + other) / 2 - Math.abs(apart), one, other), 0);
}

/** The area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  return shared(a.x - b.x, a.width, b.width) * shared(a.y - b.y, a.height, b.height);
}
