// A nested prefab is saved as a stub node, and a list of how it differs from its asset. The engine fills each one in as
// it loads the file (cocos/scene-graph/prefab/utils.ts). This does the same to the saved data, in the same order.
import { type Entry, joinUp, linkOf, linksOf, listEntries, SavedObject } from './savedGraph';

/** Gives the entries of the prefab with this uuid. */
export type PrefabReader = (uuid: string) => readonly Entry[];

/** An instance's nodes and components, by the fileIds that lead to them, joined with spaces. */
type Targets = Map<string, SavedObject>;

/** The file as if every nested prefab had been unlinked in the editor, and without the editor's links. */
export function expandPrefabs(entries: readonly Entry[], readPrefab: PrefabReader): Entry[] {
  const asset = joinUp(entries);
  new Expansion(readPrefab).expandFile(asset);
  return listEntries(asset, ['_prefab', '__prefab', '__editorExtras__']);
}

class Expansion {
  private readonly instances = new Map<SavedObject | undefined, Targets>();

  constructor(private readonly readPrefab: PrefabReader) {}

  expandFile(asset: SavedObject): void {
    const info = linkOf(linkOf(asset, 'data') ?? linkOf(asset, 'scene'), '_prefab');
    for (const stub of linksOf(info, 'nestedPrefabInstanceRoots')) this.expandUnder(stub, false);

    for (const override of linksOf(info, 'targetOverrides')) {
      const [source, sourceInfo] = [linkOf(override, 'source'), linkOf(override, 'sourceInfo')];
      const owner = sourceInfo ? find(this.instances.get(source), sourceInfo) : source;
      const target = find(this.instances.get(linkOf(override, 'target')), linkOf(override, 'targetInfo'));
      if (owner && target) assign(owner, override, target);
    }
  }

  /** Under a mounted child the engine goes `deep`: it fills in again the instances that came whole with a prefab. */
  private expandUnder(node: SavedObject, deep: boolean): void {
    const instance = linkOf(linkOf(node, '_prefab'), 'instance');
    if (instance && !this.instances.has(node)) this.expand(node, instance, deep);
    else if (deep) for (const child of linksOf(node, '_children')) this.expandUnder(child, deep);
  }

  private expand(stub: SavedObject, instance: SavedObject, deep: boolean): void {
    const { _parent, _prefab } = stub.fields;
    const asset = (_prefab as SavedObject).fields.asset as { __uuid__: string } | null;
    if (!asset) throw new Error('a nested prefab has lost its asset');
    new Expansion(this.readPrefab).expandFile(joinUp(this.readPrefab(asset.__uuid__), stub));
    stub.fields._parent = _parent;
    Object.assign((stub.fields._prefab as SavedObject).fields, { asset, instance });
    if (deep) for (const child of linksOf(stub, '_children')) this.expandUnder(child, deep);

    const targets: Targets = new Map();
    this.instances.set(stub, targets);
    gather(stub, [], targets);
    // What the asset no longer has is passed over, as in the engine.
    const each = (field: string, apply: (target: SavedObject, change: SavedObject) => void): void =>
      linksOf(instance, field).forEach((change) => {
        const target = find(targets, linkOf(change, 'targetInfo') ?? change);
        if (target) apply(target, change);
      });

    each('mountedChildren', (parent, mount) => {
      for (const child of linksOf(mount, 'nodes').filter(Boolean)) {
        linksOf(parent, '_children').push(child);
        child.fields._parent = parent;
        this.expandUnder(child, true);
      }
    });
    each('removedComponents', (component) => {
      const node = component.fields.node as SavedObject;
      node.fields._components = linksOf(node, '_components').filter((other) => other !== component);
    });
    each('mountedComponents', (node, mount) => {
      for (const component of linksOf(mount, 'components').filter(Boolean)) {
        linksOf(node, '_components').push(component);
        component.fields.node = node;
      }
    });
    each('propertyOverrides', (owner, override) => assign(owner, override, override.fields.value));
  }
}

function gather(node: SavedObject, way: readonly unknown[], targets: Targets): void {
  const note = (target: SavedObject, info: SavedObject | undefined): void => {
    if (info) targets.set([...way, info.fields.fileId].join(' '), target);
  };
  note(node, linkOf(node, '_prefab'));
  for (const component of linksOf(node, '_components')) note(component, linkOf(component, '__prefab'));
  for (const child of linksOf(node, '_children')) {
    const instance = linkOf(linkOf(child, '_prefab'), 'instance');
    gather(child, instance ? [...way, instance.fields.fileId] : way, targets);
  }
}

function find(targets: Targets | undefined, info: SavedObject | undefined): SavedObject | undefined {
  return info && targets?.get((info.fields.localID as string[]).join(' '));
}

function assign(owner: SavedObject, override: SavedObject, value: unknown): void {
  const path = override.fields.propertyPath as string[];
  const fieldsOf = (holder: unknown): Record<string, unknown> | undefined =>
    holder instanceof SavedObject ? holder.fields : (holder as Record<string, unknown> | undefined);
  const holder = path.slice(0, -1).reduce((outer, name) => fieldsOf(outer?.[name]), fieldsOf(owner));
  if (holder) holder[path[path.length - 1]] = value;
}
