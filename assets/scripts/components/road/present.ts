import { tween, Tween, Vec3, type UIOpacity } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';

const FULL_SIZE = new Vec3(1, 1, 1);

/** Brings a banner or a seal on from another size, and after `seconds` fades it away. */
export function present(opacity: UIOpacity, fromScale: Vec3, seconds: number): void {
  const { node } = opacity;
  Tween.stopAllByTarget(opacity);
  node.active = true;
  opacity.opacity = 255;
  tween(opacity)
    .delay(seconds)
    .to(0.25, { opacity: 0 })
    .call(() => (node.active = false))
    .start();
  if (GlobalThis.settings.reducedMotion) return;
  node.setScale(fromScale);
  tween(node).to(0.16, { scale: FULL_SIZE }, { easing: 'quadOut' }).start();
}
