// Where a pose puts a puppet's layers. The tool that previews poses goes by this too.
import type { Angles, Layer } from '../../data/puppets';

export function turnOf({ joint, swingPercent }: Layer, angles: Angles): number {
  return joint === 'trunk' ? 0 : (angles[joint] * swingPercent) / 100;
}

/** Where a layer's pivot has got to. Only a prop's moves: the `arm` carries it round. */
export function pivotOf(layer: Layer, arm: Layer | undefined, angles: Angles): { x: number; y: number } {
  if (layer.joint !== 'prop' || !arm) return layer;
  const radians = (turnOf(arm, angles) * Math.PI) / 180;
  const [cos, sin, x, y] = [Math.cos(radians), Math.sin(radians), layer.x - arm.x, layer.y - arm.y];
  return { x: arm.x + x * cos - y * sin, y: arm.y + x * sin + y * cos };
}
