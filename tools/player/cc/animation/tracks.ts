import type { SavedObject } from '../assets/catalog';
import type { Component } from '../scene/Component';
import { Node } from '../scene/Node';
import { type Curve, readCurve } from './curves';

/** Finds its target under the animated node, and gives what sets it for a time. */
export type Track = (root: Node) => (time: number) => void;

/** Follows a link to another object of the same file. */
export type Follow = (link: unknown) => SavedObject;

function targetOf(root: Node, steps: readonly SavedObject[]): Node | Component {
  return steps.reduce<Node | Component>((from, { path, component }) => {
    const node = from instanceof Node ? from : from.node;
    const found = typeof path === 'string' ? node.getChildByPath(path) : node.getComponent(String(component));
    if (!found) throw new Error(`A clip animates ${String(path ?? component)}, which ${node.name} lacks.`);
    return found;
  }, root);
}

function realTrack(steps: readonly SavedObject[], property: string, curve: Curve | undefined): Track {
  return (root) => {
    const target = targetOf(root, steps);
    if (typeof Reflect.get(target, property) !== 'number') throw new Error(`A clip's ${property} is not a number.`);
    return (time) => curve && Reflect.set(target, property, curve(time));
  };
}

function vectorTrack(steps: readonly SavedObject[], property: string, [x, y, z]: (Curve | undefined)[]): Track {
  if (property === 'eulerAngles') return realTrack(steps, 'angle', z);
  if (property !== 'position' && property !== 'scale') {
    throw new Error(`The built-in player lacks vector tracks for ${property}.`);
  }
  return (root) => {
    const node = targetOf(root, steps) as Node;
    const value = node[property].clone();
    return (time) => {
      const now = node[property];
      node[property] = value.set(x?.(time) ?? now.x, y?.(time) ?? now.y, z?.(time) ?? now.z);
    };
  };
}

export function readTrack(saved: SavedObject, follow: Follow): Track {
  const binding = saved._binding as SavedObject;
  if (binding.proxy) throw new Error('The built-in player lacks tracks with a proxy.');
  const paths = follow(binding.path)._paths as readonly unknown[];
  const property = String(paths[paths.length - 1]);
  if (paths.slice(0, -1).some((step) => typeof step !== 'object')) {
    throw new Error(`The built-in player lacks tracks for a part of a property, such as ${property}.`);
  }
  const steps = paths.slice(0, -1).map(follow);
  const savedCurve = (channel: unknown): SavedObject => follow(follow(channel)._curve);

  switch (saved.__type__) {
    case 'cc.animation.RealTrack':
      return realTrack(steps, property, readCurve(savedCurve(saved._channel)));
    case 'cc.animation.VectorTrack': {
      const curves = (saved._channels as unknown[]).map(savedCurve);
      const tilts = curves.slice(0, 2).some(({ _values }) => (_values as SavedObject[]).some(({ value }) => value));
      if (property === 'eulerAngles' && tilts) throw new Error('The built-in player lacks 3D rotation.');
      return vectorTrack(steps, property, curves.map(readCurve));
    }
    default:
      throw new Error(`The built-in player lacks ${saved.__type__}.`);
  }
}
