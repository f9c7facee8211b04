import { createHash } from 'node:crypto';
import type { FileLayout } from '../language/files';
import type { ComponentLayout } from '../language/nodes';
import { AssetRef, type Fields, Ref, type Value } from '../language/values';
import { type AssetCatalogue, assetPathOf } from './AssetCatalogue';
import { placeNodes } from './placement';
import { objectHeader, SavedObject, serialize } from './savedObjects';
import { sceneGlobals } from './sceneGlobals';
import { nodeTransform, SCENE_TRANSFORM, withUiTransform } from './transforms';
import { withPlace, findNode, type PlacedNode } from './tree';

interface SavedNode {
  object: SavedObject;
  components: { layout: ComponentLayout; object: SavedObject }[];
}

/** Turns one layout into the text of its scene or prefab. */
export class FileBuilder {
  private readonly asset: SavedObject;
  private readonly root: PlacedNode;
  private readonly nodes = new Map<PlacedNode, SavedNode>();

  constructor(
    private readonly file: FileLayout,
    private readonly catalogue: AssetCatalogue,
  ) {
    this.asset = new SavedObject(file.kind === 'scene' ? 'cc.SceneAsset' : 'cc.Prefab');
    this.root = placeNodes(file, catalogue);
  }

  text(): string {
    const contents = this.file.kind === 'scene' ? this.sceneContents() : this.prefabContents();
    this.asset.fields = { ...objectHeader(this.file.name), _native: '', ...contents };
    return serialize(this.asset);
  }

  private sceneContents(): SavedObject['fields'] {
    const scene = new SavedObject('cc.Scene');
    scene.fields = {
      ...objectHeader(this.file.name),
      _parent: null,
      _children: [this.fillNode(this.root, scene, this.file.name)],
      _active: true,
      _components: [],
      _prefab: null,
      ...SCENE_TRANSFORM,
      autoReleaseAssets: false,
      _globals: sceneGlobals(),
      _id: this.catalogue.uuid(assetPathOf(this.file)),
    };
    return { scene };
  }

  private prefabContents(): SavedObject['fields'] {
    return { data: this.fillNode(this.root, null, this.file.name), optimizationPolicy: 0, persistent: false };
  }

  /** Objects are made empty on first mention, so that a reference can point forwards. */
  private saved(node: PlacedNode): SavedNode {
    const saved = this.nodes.get(node) ?? {
      object: new SavedObject('cc.Node'),
      components: withUiTransform(node).map((layout) => {
        const type = isBuiltIn(layout) ? layout.type : this.catalogue.script(layout.type).typeId;
        return { layout, object: new SavedObject(type) };
      }),
    };
    this.nodes.set(node, saved);
    return saved;
  }

  private fillNode(node: PlacedNode, parent: SavedObject | null, key: string): SavedObject {
    const { object, components } = withPlace(node.path, () => this.saved(node));
    const inPrefab = this.file.kind === 'prefab';
    const componentKeys = keysUnder(`${key}:`, components, ({ layout }) => layout.type);
    const childKeys = keysUnder(`${key}/`, node.children, ({ layout }) => layout.name);

    components.forEach((component, index) => {
      const id = stableId(componentKeys[index]);
      component.object.fields = {
        ...objectHeader(''),
        node: object,
        _enabled: true,
        __prefab: inPrefab ? new SavedObject('cc.CompPrefabInfo', { fileId: id }) : null,
        ...withPlace(`${node.path}: ${component.layout.type}`, () => this.resolveFields(component.layout, node)),
        _id: inPrefab ? '' : id,
      };
    });
    object.fields = {
      ...objectHeader(node.layout.name),
      _parent: parent,
      _children: node.children.map((child, index) => this.fillNode(child, object, childKeys[index])),
      _active: node.layout.active ?? true,
      _components: components.map((component) => component.object),
      _prefab: inPrefab ? this.prefabInfo(node, stableId(key)) : null,
      ...nodeTransform(node),
      _id: inPrefab ? '' : stableId(key),
    };
    return object;
  }

  private prefabInfo(node: PlacedNode, fileId: string): SavedObject {
    const root = this.saved(this.root).object;
    const fields = { root, asset: this.asset, fileId, instance: null, targetOverrides: null };
    return new SavedObject('cc.PrefabInfo', node.parent ? { ...fields, nestedPrefabInstanceRoots: null } : fields);
  }

  private resolveFields(component: ComponentLayout, owner: PlacedNode): SavedObject['fields'] {
    const fields = isBuiltIn(component) ? component.fields : this.scriptFields(component);
    return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, this.resolve(value, owner)]));
  }

  /** Creator saves every property of a script, in the order of declaration. */
  private scriptFields({ type, fields }: ComponentLayout): Fields {
    const { properties } = this.catalogue.script(type);
    const unknown = Object.keys(fields).find((name) => !properties.some((property) => property.name === name));
    if (unknown !== undefined) throw new Error(`it has no @property "${unknown}"`);
    return Object.fromEntries(
      properties.flatMap(({ name, initial }) => {
        const value = name in fields ? fields[name] : initial;
        return value === undefined ? [] : [[name, value]];
      }),
    );
  }

  private resolve(value: Value, owner: PlacedNode): unknown {
    if (Array.isArray(value)) return value.map((item: Value) => this.resolve(item, owner));
    if (value instanceof AssetRef) return this.catalogue.resolve(value);
    if (!(value instanceof Ref)) return value;

    const target = findNode(owner, value.name);
    const { object, components } = this.saved(target);
    if (value.componentType === undefined) return object;
    const component = components.find(({ layout }) => layout.type === value.componentType);
    if (!component) throw new Error(`${target.path} has no ${value.componentType}`);
    return component.object;
  }
}

function isBuiltIn({ type }: ComponentLayout): boolean {
  return type.startsWith('cc.');
}

/** Keys go by name, so that adding a node changes no other's id. Namesakes are told apart by their order. */
function keysUnder<T>(prefix: string, items: T[], nameOf: (item: T) => string): string[] {
  const names = items.map(nameOf);
  return names.map((name, index) => `${prefix}${name}#${names.slice(0, index).filter((n) => n === name).length}`);
}

/** Shaped like the editor's random ids: two hex digits, then twenty of base64. */
function stableId(key: string): string {
  const hash = createHash('md5').update(key).digest();
  return hash.toString('hex', 0, 1) + hash.toString('base64', 1);
}
