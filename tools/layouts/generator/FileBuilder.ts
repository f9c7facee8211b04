import { listEntries, SavedObject } from '../../creator/savedGraph';
import type { FileLayout } from '../language/nodes';
import { type Inherited, type Instance, Instances } from './Instances';
import { Overrides, targetInfo } from './Overrides';
import { type Member, objectHeader, type SavedNode, type SavedPart } from './savedTree';
import { sceneGlobals } from './sceneGlobals';
import { SCENE_TRANSFORM } from './transforms';

const UNNESTED = { instance: null, targetOverrides: null, nestedPrefabInstanceRoots: null };

/** Turns one layout's whole tree into the text of its scene or prefab, with a stub for each nested prefab. */
export class FileBuilder {
  private readonly asset: SavedObject;
  private readonly entries = new Map<SavedObject, SavedObject>();
  private readonly instances: Instances;
  private readonly overrides: Overrides;
  private readonly isPrefab: boolean;

  constructor(
    private readonly file: FileLayout,
    private readonly uuid: string,
    private readonly root: SavedNode,
  ) {
    this.isPrefab = file.kind === 'prefab';
    if (this.isPrefab && root.part) throw new Error("a prefab's root cannot be an instance of another");
    this.asset = new SavedObject(this.isPrefab ? 'cc.Prefab' : 'cc.SceneAsset');
    this.instances = new Instances(root);
    this.overrides = new Overrides(this.instances, (object) => this.entryOf(object));
  }

  asPart(): SavedPart {
    return { name: this.file.name, uuid: this.uuid, root: this.root, localIds: this.instances.localIds };
  }

  /** Like Creator's, it ends with no newline. */
  text(): string {
    const contents = this.isPrefab ? this.prefabContents() : this.sceneContents();
    this.asset.fields = { ...objectHeader(this.file.name), _native: '', ...contents };
    return JSON.stringify(listEntries(this.asset), null, 2);
  }

  private sceneContents(): SavedObject['fields'] {
    const scene = new SavedObject('cc.Scene');
    const _children = [this.fillNode(this.root, scene)];
    const info = { root: null, asset: null, fileId: this.uuid, instance: null, ...this.nesting() };
    scene.fields = {
      ...objectHeader(this.file.name),
      _parent: null,
      _children,
      _active: true,
      _components: [],
      _prefab: new SavedObject('cc.PrefabInfo', info),
      ...SCENE_TRANSFORM,
      // The main scene is always returned to.
      autoReleaseAssets: this.file.name !== 'Main',
      _globals: sceneGlobals(),
      _id: this.uuid,
    };
    return { scene };
  }

  private prefabContents(): SavedObject['fields'] {
    const data = this.fillNode(this.root, null);
    Object.assign((data.fields._prefab as SavedObject).fields, this.nesting());
    return { data, optimizationPolicy: 0, persistent: false };
  }

  private nesting(): SavedObject['fields'] {
    const roots = this.instances.all.map(({ node }) => this.entryOf(node.object));
    const { targetOverrides } = this.overrides;
    return {
      targetOverrides: targetOverrides.length > 0 ? targetOverrides : null,
      nestedPrefabInstanceRoots: roots.length > 0 ? roots : null,
    };
  }

  /** Entries are made empty on first mention, so that a reference can point forwards. */
  private entryOf(object: SavedObject): SavedObject {
    const entry = this.entries.get(object) ?? new SavedObject(object.type);
    this.entries.set(object, entry);
    return entry;
  }

  private fillNode(node: SavedNode, parent: SavedObject | null): SavedObject {
    const entry = this.entryOf(node.object);
    const instance = this.instances.inherited.get(node.object)?.instance;
    if (instance) {
      entry.fields = { _objFlags: 0, _parent: parent, _prefab: this.instanceInfo(instance), __editorExtras__: {} };
      return entry;
    }
    const { _name, _active, ...transform } = node.object.fields;
    const info = { root: this.entryOf(this.root.object), asset: this.asset, fileId: node.id, ...UNNESTED };
    entry.fields = {
      ...objectHeader(_name as string),
      _parent: parent,
      _children: node.children.map((child) => this.fillNode(child, entry)),
      _active,
      _components: node.components.map((component) => this.fillComponent(component, entry)),
      _prefab: this.isPrefab ? new SavedObject('cc.PrefabInfo', info) : null,
      ...transform,
      _id: this.isPrefab ? '' : node.id,
    };
    return entry;
  }

  private fillComponent({ object, id }: Member, node: SavedObject | null): SavedObject {
    const entry = this.entryOf(object);
    entry.fields = {
      ...objectHeader(''),
      node,
      _enabled: true,
      __prefab: this.isPrefab ? new SavedObject('cc.CompPrefabInfo', { fileId: id }) : null,
      ...this.overrides.fieldsOf(object),
      _id: this.isPrefab ? '' : id,
    };
    return entry;
  }

  private instanceInfo(instance: Instance): SavedObject {
    const { node, part, fileId } = instance;
    const stub = this.entryOf(node.object);
    // Only an instance's root has an entry. The engine gives the others what is mounted on them.
    const holder = ({ object }: Inherited): SavedObject | null => (object === node.object ? stub : null);
    const mounted = (entry: SavedObject): SavedObject => {
      entry.fields.__editorExtras__ = { mountedRoot: stub };
      return entry;
    };
    const changes = new SavedObject('cc.PrefabInstance', {
      fileId,
      prefabRootNode: this.isPrefab ? this.entryOf(this.root.object) : null,
      mountedChildren: instance.mountedChildren.map(({ on, members }) => {
        const nodes = members.map((child) => mounted(this.fillNode(child, holder(on))));
        return new SavedObject('cc.MountedChildrenInfo', { targetInfo: targetInfo(on.localId), nodes });
      }),
      mountedComponents: instance.mountedComponents.map(({ on, members }) => {
        const components = members.map((component) => mounted(this.fillComponent(component, holder(on))));
        return new SavedObject('cc.MountedComponentsInfo', { targetInfo: targetInfo(on.localId), components });
      }),
      propertyOverrides: this.overrides.propertyOverrides(instance),
      removedComponents: instance.removedComponents.map(targetInfo),
    });
    const asset = { __uuid__: part.uuid, __expectedType__: 'cc.Prefab' };
    return new SavedObject('cc.PrefabInfo', {
      root: stub,
      asset,
      fileId: part.root.id,
      ...UNNESTED,
      instance: changes,
    });
  }
}
