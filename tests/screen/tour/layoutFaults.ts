import { Layout, type Node, UITransform } from '../../../tools/player/cc';
import { front, pathOf, roams, showing } from './boxes';

function placeOf(node: Node): string {
  const { width, height } = node.getComponent(UITransform);
  return [node.position.x, node.position.y, width, height].map(Math.round).join();
}

/** The rows and cells that were drawn out of place: one more frame, in which no time passes, moves them. */
export function layoutFaults(nextFrame: () => void): string[] {
  const cells = showing(front()).filter((node) => node.parent.getComponent(Layout) && !roams(node));
  const drawn = cells.map(placeOf);
  nextFrame();
  const moved = cells.filter((node, index) => node.activeInHierarchy && placeOf(node) !== drawn[index]);
  return moved.map((node) => `laid out late: ${pathOf(node.parent)}`);
}
