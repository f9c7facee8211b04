import { tween, Tween, Vec3, type Node } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';

const OFFSETS = [-14, 10, -6, 3, 0];

/** For a node that rests at its parent's origin. */
export function shake(node: Node): void {
  if (GlobalThis.settings.reducedMotion) return;
  Tween.stopAllByTarget(node);
  OFFSETS.reduce((jolts, y) => jolts.to(0.05, { position: new Vec3(0, y) }), tween(node)).start();
}
