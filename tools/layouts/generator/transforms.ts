import { type ComponentLayout, componentOf } from '../language/nodes';
import { type Fields, type Pair, size, vec2, vec3 } from '../language/values';
import type { PlacedNode } from './tree';

const DEFAULT_LAYER = 1 << 30;
const UI_LAYER = 1 << 25;
const CAMERA_Z = 1000;

export const SCENE_TRANSFORM = transform([0, 0], 0, [1, 1], 0, DEFAULT_LAYER);

export function nodeTransform(node: PlacedNode): Fields {
  const { at, scale } = node.box;
  if (isCamera(node)) return transform(at, CAMERA_Z, scale, 0, DEFAULT_LAYER);
  return transform(at, 0, scale, node.layout.angle ?? 0, UI_LAYER);
}

/** A node's components, led by the UITransform that every node but the camera has. */
export function withUiTransform(node: PlacedNode): ComponentLayout[] {
  if (isCamera(node)) return node.components;
  const fields = { _contentSize: size(...node.box.size), _anchorPoint: vec2(...node.box.anchor) };
  return [{ type: 'cc.UITransform', fields }, ...node.components];
}

function isCamera(node: PlacedNode): boolean {
  return componentOf(node.layout, 'cc.Camera') !== undefined;
}

function transform(at: Pair, z: number, scale: Pair, angle: number, layer: number): Fields {
  const halfTurn = (angle * Math.PI) / 360;
  // Rounded, because the last digit of a sine may differ between machines.
  const [sin, cos] = [Math.sin(halfTurn), Math.cos(halfTurn)].map((part) => Number(part.toFixed(12)));
  return {
    _lpos: vec3(...at, z),
    _lrot: { __type__: 'cc.Quat', x: 0, y: 0, z: sin, w: cos },
    _lscale: vec3(...scale, 1),
    _mobility: 0,
    _layer: layer,
    _euler: vec3(0, 0, angle),
  };
}
