// Where things are on the screen, in design units.
import { director, Mask, type Node, ScrollView, UITransform, Vec3, view } from '../../../tools/player/cc';

export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** Rounding, and borders that two neighbours share. */
const SLACK = 1;

/** A box given in a node's own space. */
export function toWorld(node: Node, { left, right, bottom, top }: Box): Box {
  const [a, b] = [new Vec3(left, bottom), new Vec3(right, top)].map((corner) => node._toWorld(corner));
  return { left: Math.min(a.x, b.x), right: Math.max(a.x, b.x), bottom: Math.min(a.y, b.y), top: Math.max(a.y, b.y) };
}

export function ownBox(node: Node): Box {
  const { _left, _bottom, _top, width } = node.getComponent(UITransform);
  return { left: _left, right: _left + width, bottom: _bottom, top: _top };
}

export const boxOf = (node: Node) => toWorld(node, ownBox(node));

export const middleOf = ({ left, right, bottom, top }: Box) => ({ x: (left + right) / 2, y: (bottom + top) / 2 });

export function screenBox(): Box {
  const { width, height } = view.getVisibleSize();
  return { left: 0, right: width, bottom: 0, top: height };
}

export function shared(a: Box, b: Box): Box | undefined {
  const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
  const [bottom, top] = [Math.max(a.bottom, b.bottom), Math.min(a.top, b.top)];
  return right - left > SLACK && top - bottom > SLACK ? { left, right, bottom, top } : undefined;
}

export function holds(outer: Box, inner: Box): boolean {
  const { left, right, bottom, top } = outer;
  return Math.max(left - inner.left, inner.right - right, bottom - inner.bottom, inner.top - top) <= SLACK;
}

/** The nearest first. */
export function above(node: Node): Node[] {
  const nodes = [];
  for (let parent = node.parent; parent; parent = parent.parent) nodes.push(parent);
  return nodes;
}

export const scrollerOf = (node: Node) => above(node).find((parent) => parent.getComponent(ScrollView));

/** What the masks above a node leave of a box. */
export function unmasked(node: Node, box: Box): Box | undefined {
  const masks = above(node).filter((parent) => parent.getComponent(Mask));
  return masks.reduce((left, mask) => left && shared(left, boxOf(mask)), box);
}

/** In the order of drawing. */
export function showing(root: Node = director.getScene(), nodes: Node[] = []): Node[] {
  nodes.push(root);
  for (const child of root.children) if (child.active && child.name !== 'Wings') showing(child, nodes);
  return nodes;
}

export const part = (path: string): Node => director.getScene().getChildByPath(`Canvas/Screen/Frame/${path}`);

export const openPopups = () => part('Popups').children.filter(({ active }) => active);

/** The top popup or, with none open, the scene's own content. */
export const front = () => openPopups().pop() ?? part('Content');

const ROAMING = ['Map', 'BuildingTags', 'FloatingWord', 'BeastSpot'];

/** Things on a map or a battlefield go where the game takes them: past each other, and off the screen. */
export function roams(node: Node | null): boolean {
  return node !== null && (ROAMING.includes(node.name) || roams(node.parent));
}

export function pathOf(node: Node): string {
  const names = [node, ...above(node)].map(({ name }) => name).reverse();
  return names.slice(5).join('/');
}
