import { construct, isBuiltIn, nameOf, propertiesOf } from '../core/classes';
import { runtime } from '../core/runtime';
import { Color, Rect, Size, Vec2, Vec3 } from '../core/values';
import type { Node } from '../scene/Node';
import type { Prefab } from './Asset';
import type { SavedObject } from './catalog';
import { refuseUnsupported } from './limits';

type Fields = Record<string, unknown>;

const VALUE_TYPES: Record<string, (new () => object) | undefined> = {
  'cc.Vec2': Vec2,
  'cc.Vec3': Vec3,
  'cc.Size': Size,
  'cc.Rect': Rect,
  'cc.Color': Color,
};

/** What Creator saves on every object for its own use. */
const BOOKKEEPING = new Set(['__type__', '_name', '_objFlags', '__editorExtras__', '__prefab', '_id']);

const checked = new WeakSet<object>();

function buildValue(ValueType: new () => object, saved: SavedObject): object {
  const value = new ValueType() as Fields;
  for (const key in saved) if (key !== '__type__') value[key] = saved[key];
  return value;
}

/** Builds the sleeping node tree of a scene or a prefab, or refuses it for what the player lacks. */
export function deserialize({ name, _objects: objects }: Prefab): Node {
  const { library } = runtime();
  const built = new Map<SavedObject, object>();

  function read(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(read);
    if ('__id__' in value) return read(objects[value.__id__ as number]);
    if ('__uuid__' in value) return library.get(value.__uuid__ as string);
    return built.get(value as SavedObject) ?? build(value as SavedObject);
  }

  function build(saved: SavedObject): object {
    const ValueType = VALUE_TYPES[saved.__type__];
    if (ValueType) return buildValue(ValueType, saved);

    const type = library.classOf<object>(saved.__type__);
    const instance = construct(type) as Fields;
    built.set(saved, instance);
    const isScript = !isBuiltIn(type);
    const properties = propertiesOf(type);
    for (const key in saved) {
      if (key === 'node' || properties.includes(key)) instance[key] = read(saved[key]);
      else if (isScript && !BOOKKEEPING.has(key)) throw new Error(`${nameOf(type)} has no @property "${key}".`);
    }
    return instance;
  }

  try {
    if (!checked.has(objects)) objects.forEach(refuseUnsupported);
    checked.add(objects);
    return read(objects[0].data ?? objects[0].scene) as Node;
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
}
