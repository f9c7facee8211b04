import type { SavedObject } from '../../creator/savedGraph';
import { type Member, type SavedNode, type SavedPart, stableId } from './savedTree';

/** A node of the file that stands for a prefab, and what it has more or less than that prefab. */
export interface Instance {
  readonly node: SavedNode;
  readonly part: SavedPart;
  readonly fileId: string;
  /** It is among the children that were added to another instance. */
  readonly isMounted: boolean;
  readonly inherited: Inherited[];
  readonly mountedChildren: Mount<SavedNode>[];
  readonly mountedComponents: Mount<Member>[];
  readonly removedComponents: (readonly string[])[];
}

/** A node or component that comes with an instance's prefab, and so is not saved in the file. */
export interface Inherited {
  readonly object: SavedObject;
  /** Its counterpart in the prefab. */
  readonly origin: SavedObject;
  readonly instance: Instance;
  readonly localId: readonly string[];
}

export interface Mount<T> {
  readonly on: Inherited;
  readonly members: readonly T[];
}

/** Matches each instance in a tree with its prefab. */
export class Instances {
  /** Outer ones before those that are mounted on them. */
  readonly all: Instance[] = [];
  readonly inherited = new Map<unknown, Inherited>();
  /** How a file that nests this one names each of its nodes and components. */
  readonly localIds = new Map<SavedObject, readonly string[]>();

  constructor(root: SavedNode) {
    this.visit(root, []);
  }

  /** `way` is the fileIds of the instances above. */
  private visit(node: SavedNode, way: readonly string[]): void {
    if (!node.part) {
      for (const { object, id } of [node, ...node.components]) this.localIds.set(object, [...way, id]);
      for (const child of node.children) this.visit(child, way);
      return;
    }
    const changes = { inherited: [], mountedChildren: [], mountedComponents: [], removedComponents: [] };
    const instance: Instance = {
      node,
      part: node.part,
      fileId: stableId(`${node.id}@`),
      isMounted: way.length > 0,
      ...changes,
    };
    this.all.push(instance);
    this.match(node, node.part.root, instance, [...way, instance.fileId]);
  }

  private match(node: SavedNode, origin: SavedNode, instance: Instance, way: readonly string[]): void {
    const localIdOf = ({ object }: Member): readonly string[] => instance.part.localIds.get(object) ?? [];
    const inherit = (member: Member, from: Member): Inherited => {
      const inherited = { object: member.object, origin: from.object, instance, localId: localIdOf(from) };
      instance.inherited.push(inherited);
      this.inherited.set(member.object, inherited);
      this.localIds.set(member.object, [...way, ...inherited.localId]);
      return inherited;
    };
    const on = inherit(node, origin);
    const wayHere = [...way, ...on.localId.slice(0, -1)];

    const added = [...node.components];
    for (const wanted of origin.components) {
      const index = added.findIndex(({ object }) => object.type === wanted.object.type);
      if (index < 0) instance.removedComponents.push(localIdOf(wanted));
      else inherit(added.splice(index, 1)[0], wanted);
    }
    if (added.length > 0) instance.mountedComponents.push({ on, members: added });
    for (const { object, id } of added) this.localIds.set(object, [...wayHere, id]);

    // Creator lets an instance add children after the prefab's own, but not remove or move those.
    origin.children.forEach((wanted, index) => {
      const child = node.children.at(index);
      if (!child || child.object.fields._name !== wanted.object.fields._name)
        throw new Error(`${node.path}: as a ${instance.part.name}, its child ${index + 1} must be ${wanted.path}`);
      this.match(child, wanted, instance, way);
    });
    const mounted = node.children.slice(origin.children.length);
    if (mounted.length > 0) instance.mountedChildren.push({ on, members: mounted });
    for (const child of mounted) this.visit(child, wayHere);
  }
}
