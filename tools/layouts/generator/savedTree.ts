import { createHash } from 'node:crypto';
import type { SavedObject } from '../../creator/savedGraph';

/** A node or a component, with the id that it has in its file. */
export interface Member {
  readonly object: SavedObject;
  readonly id: string;
}

/** A file's nodes, whole: those of its nested prefabs too. */
export interface SavedNode extends Member {
  readonly path: string;
  readonly components: readonly Member[];
  readonly children: readonly SavedNode[];
  /** What it is an instance of. */
  readonly part: SavedPart | undefined;
}

/** A prefab, as the files that nest it need to know it. */
export interface SavedPart {
  readonly name: string;
  readonly uuid: string;
  readonly root: SavedNode;
  /** The fileIds that lead to each of its nodes and components, from outside. */
  readonly localIds: ReadonlyMap<SavedObject, readonly string[]>;
}

/** What Creator saves first for every asset, node and component. */
export function objectHeader(name: string): Record<string, unknown> {
  return { _name: name, _objFlags: 0, __editorExtras__: {} };
}

/** Keys go by name, so that adding a node changes no other's id. Namesakes are told apart by their order. */
export function keysUnder(prefix: string, names: readonly string[]): string[] {
  return names.map((name, index) => `${prefix}${name}#${names.slice(0, index).filter((n) => n === name).length}`);
}

/** Shaped like the editor's random ids: two hex digits, then twenty of base64. */
export function stableId(key: string): string {
  const hash = createHash('md5').update(key).digest();
  return hash.toString('hex', 0, 1) + hash.toString('base64', 1);
}
