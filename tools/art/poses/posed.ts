import { pivotOf, turnOf } from '../../../assets/scripts/components/road/joints';
import { FEET, FIGURE_SIZE } from '../../../assets/scripts/data/puppets';
import type { Pose } from '../../clips/poses';
import { at, group } from '../brush';
import type { Cut } from './cut';

/** A puppet held in a pose, as one drawing that stands on (0, 0). */
export function posed(cuts: readonly Cut[], pose: Pose): string {
  const arm = cuts.find(({ layer }) => layer.joint === 'arm')?.layer;
  const layers = cuts
    .filter(({ layer }) => (layer.face ?? pose.face) === pose.face)
    .map(({ layer, svg }) => {
      const { x, y } = pivotOf(layer, arm, pose);
      return at(x - FIGURE_SIZE / 2, FEET - y, at(-layer.x, layer.y - FIGURE_SIZE, svg), 1, -turnOf(layer, pose));
    });
  return at(pose.x, -pose.y, group(layers), 1, -pose.lean);
}
