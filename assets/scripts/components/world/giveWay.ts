import { UITransform, type UIOpacity } from 'cc';
import { viewOf } from '../shell/spawn';
import { SEE_THROUGH_OPACITY } from './crowd';
import type { MapView } from './MapView';

/** Fades a banner over a map for as long as it would hide someone. Call it after the map is drawn. */
export function giveWay(banner: UIOpacity, map: MapView): void {
  banner.opacity = map.isHiddenBy(viewOf(banner.node, UITransform)) ? SEE_THROUGH_OPACITY : 255;
}
