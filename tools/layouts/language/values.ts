export type Pair = readonly [number, number];

/** A colour, vector or size, which Creator saves in place. */
export interface Struct {
  readonly __type__: `cc.${'Color' | 'Vec2' | 'Vec3' | 'Vec4' | 'Quat' | 'Size' | 'Rect'}`;
  readonly [part: string]: number | string;
}

export class Ref {
  constructor(
    readonly name: string,
    readonly componentType?: string,
  ) {}
}

export class AssetRef {
  constructor(
    readonly kind: 'prefab' | 'frame' | 'atlas' | 'font' | 'clip' | 'animation',
    readonly path: string,
  ) {}
}

export type Value = number | string | boolean | null | Struct | Ref | AssetRef | readonly Value[];
export type Fields = Readonly<Record<string, Value>>;

/**
 * A node, or its component of a type such as 'cc.Label' or 'HeroSlot'. The name may be a path's tail
 * ('Purse/Amount'), or '.' for the node that refers. The search widens from that node's descendants outwards.
 */
export function ref(name: string, componentType?: string): Ref {
  return new Ref(name, componentType);
}

/** Paths start inside a bundle, and have no extension. A frame's is its atlas's, then its name. */
export const asset = {
  prefab: (name: string): AssetRef => new AssetRef('prefab', name),
  frame: (path: string): AssetRef => new AssetRef('frame', path),
  atlas: (path: string): AssetRef => new AssetRef('atlas', path),
  font: (path: string): AssetRef => new AssetRef('font', path),
  clip: (path: string): AssetRef => new AssetRef('clip', path),
  animation: (name: string): AssetRef => new AssetRef('animation', name),
};

export function colour(hex: string): Struct {
  if (!/^#([0-9a-f]{2}){3,4}$/i.test(hex)) throw new Error(`"${hex}" is not a colour: write #rrggbb or #rrggbbaa.`);
  const [r, g, b, a] = Buffer.from(`${hex.slice(1)}ff`, 'hex');
  return { __type__: 'cc.Color', r, g, b, a };
}

export function vec2(x: number, y: number): Struct {
  return { __type__: 'cc.Vec2', x, y };
}

export function vec3(x: number, y: number, z: number): Struct {
  return { __type__: 'cc.Vec3', x, y, z };
}

export function vec4(x: number, y: number, z: number, w: number): Struct {
  return { __type__: 'cc.Vec4', x, y, z, w };
}

export function size(width: number, height: number): Struct {
  return { __type__: 'cc.Size', width, height };
}
