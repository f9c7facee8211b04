import type { ComponentLayout, NodeLayout } from '../language/nodes';
import type { Box } from './widget';

export interface PlacedNode {
  layout: NodeLayout;
  /** Names from the root down, joined by slashes. */
  path: string;
  parent: PlacedNode | undefined;
  children: PlacedNode[];
  box: Box;
  components: ComponentLayout[];
}

export function descendants(node: PlacedNode): PlacedNode[] {
  return node.children.flatMap((child) => [child, ...descendants(child)]);
}

/** Looks among the descendants of `from`, then among those of each ancestor in turn, and last at the root. */
export function nearestNode(from: PlacedNode, name: string): PlacedNode | undefined {
  if (name === '.') return from;
  const isNamed = (node: PlacedNode): boolean => `/${node.path}`.endsWith(`/${name}`);

  const found = descendants(from).filter(isNamed);
  if (found.length > 1) throw new Error(`"${name}" could be ${found.map(({ path }) => path).join(' or ')}`);
  if (found.length === 1) return found[0];
  if (from.parent) return nearestNode(from.parent, name);
  return isNamed(from) ? from : undefined;
}

export function findNode(from: PlacedNode, name: string): PlacedNode {
  const found = nearestNode(from, name);
  if (!found) throw new Error(`no node is named "${name}"`);
  return found;
}

/** Runs a step, and puts the place in front of any error's message. */
export function withPlace<T>(place: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`, { cause: error });
  }
}
