import { CCObject } from '../core/CCObject';
import { type Class, construct, nameOf, propertiesOf } from '../core/classes';
import type { Node } from '../scene/Node';
import { Asset, Prefab } from './Asset';
import { deserialize } from './deserialize';

/** The new node runs nothing until it is put in an active tree. */
export function instantiate(original: Prefab | Node): Node {
  if (!original) throw new Error('There is nothing to instantiate.');
  return original instanceof Prefab ? deserialize(original) : clone(original);
}

/** Copies saved fields only. A reference into the tree leads to the copy; one out of it is kept. */
function clone(root: Node): Node {
  const copies = new Map<object, object>();
  const inTree = new Set<object>();
  const gather = (node: Node): void => {
    for (const member of [node, ...node._components]) inTree.add(member);
    node.children.forEach(gather);
  };
  gather(root);

  function copy(value: unknown): unknown {
    if (typeof value !== 'object' || value === null || value instanceof Asset) return value;
    if (Array.isArray(value)) return value.map(copy);
    if (value instanceof CCObject && !inTree.has(value)) return value;
    if (copies.has(value)) return copies.get(value);
    const type = value.constructor as Class;
    const twin = construct(type);
    copies.set(value, twin);
    for (const key of nameOf(type) ? ['node', ...propertiesOf(type)] : Object.keys(value)) {
      if (key in value) Reflect.set(twin, key, copy(Reflect.get(value, key)));
    }
    return twin;
  }

  const twin = copy(root) as Node;
  twin._parent = null;
  return twin;
}
