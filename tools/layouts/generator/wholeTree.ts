import { SavedObject } from '../../creator/savedGraph';
import type { ComponentLayout, FileLayout } from '../language/nodes';
import { AssetRef, type Fields, Ref, type Value } from '../language/values';
import type { AssetCatalogue } from './AssetCatalogue';
import { placeNodes } from './placement';
import { keysUnder, type SavedNode, type SavedPart, stableId } from './savedTree';
import { nodeTransform, withUiTransform } from './transforms';
import { findNode, nearestNode, type PlacedNode, withPlace } from './tree';

/** Every node and component of a layout, with the fields that say how it looks and what it refers to. */
export function wholeTree(
  file: FileLayout,
  catalogue: AssetCatalogue,
  partOf: (part: FileLayout) => SavedPart,
): SavedNode {
  const saved = new Map<PlacedNode, SavedNode>();

  function create(node: PlacedNode, key: string): SavedNode {
    const { layout, path } = node;
    const types = withUiTransform(node).map(({ type }) => type);
    const componentKeys = keysUnder(`${key}:`, types);
    const childKeys = keysUnder(
      `${key}/`,
      layout.children.map(({ name }) => name),
    );
    const made: SavedNode = {
      path,
      id: stableId(key),
      object: new SavedObject('cc.Node', {
        _name: layout.name,
        _active: layout.active ?? true,
        ...nodeTransform(node),
      }),
      components: types.map((type, index) => ({
        id: stableId(componentKeys[index]),
        object: new SavedObject(isBuiltIn(type) ? type : withPlace(path, () => catalogue.script(type).typeId)),
      })),
      children: node.children.map((child, index) => create(child, childKeys[index])),
      part: layout.part && partOf(layout.part),
    };
    saved.set(node, made);
    return made;
  }

  /** Creator saves every property of a script, in the order of declaration. */
  function scriptFields({ type, fields }: ComponentLayout): Fields {
    const { properties } = catalogue.script(type);
    const unknown = Object.keys(fields).find((name) => !properties.some((property) => property.name === name));
    if (unknown !== undefined) throw new Error(`it has no @property "${unknown}"`);
    return Object.fromEntries(
      properties.flatMap(({ name, initial }) => {
        const value = name in fields ? fields[name] : initial;
        return value === undefined ? [] : [[name, value]];
      }),
    );
  }

  function resolve(value: Value, owner: PlacedNode): unknown {
    if (Array.isArray(value)) return value.map((item: Value) => resolve(item, owner));
    if (value instanceof AssetRef) return catalogue.resolve(value);
    if (!(value instanceof Ref)) return value;

    // What a part wants from around it is wired by each instance.
    const target = file.isPart ? nearestNode(owner, value.name) : findNode(owner, value.name);
    const made = target && saved.get(target);
    if (!made) return null;
    if (value.componentType === undefined) return made.object;
    const index = withUiTransform(target).findIndex(({ type }) => type === value.componentType);
    if (index < 0) throw new Error(`${target.path} has no ${value.componentType}`);
    return made.components[index].object;
  }

  const root = create(placeNodes(file, catalogue), file.name);
  for (const [node, { components }] of saved) {
    withUiTransform(node).forEach((component, index) =>
      withPlace(`${node.path}: ${component.type}`, () => {
        const fields = isBuiltIn(component.type) ? component.fields : scriptFields(component);
        for (const name in fields) components[index].object.fields[name] = resolve(fields[name], node);
      }),
    );
  }
  return root;
}

function isBuiltIn(type: string): boolean {
  return type.startsWith('cc.');
}
