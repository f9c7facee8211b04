import { isDeepStrictEqual } from 'node:util';
import { SavedObject } from '../../creator/savedGraph';
import type { Inherited, Instance, Instances } from './Instances';

/** The editor overrides these on every instance's root. */
const ROOT_FIELDS = ['_name', '_lpos', '_lrot', '_euler'];

export function targetInfo(localID: readonly string[]): SavedObject {
  return new SavedObject('cc.TargetInfo', { localID });
}

/** Saves the values that cross the border of an instance. `entryOf` gives the entry of one of the file's own objects. */
export class Overrides {
  /** The references that lead into an instance, which the file's root lists. */
  readonly targetOverrides: SavedObject[] = [];

  constructor(
    private readonly instances: Instances,
    private readonly entryOf: (object: SavedObject) => SavedObject,
  ) {}

  /** The fields of one of the file's own components. */
  fieldsOf(component: SavedObject): Record<string, unknown> {
    const source = { source: this.entryOf(component), sourceInfo: null };
    return Object.fromEntries(
      Object.entries(component.fields).map(([name, value]) => [name, this.save(value, [name], source)]),
    );
  }

  /** Where an instance's nodes and components differ from its prefab's. */
  propertyOverrides(instance: Instance): SavedObject[] {
    return instance.inherited.flatMap((inherited) => {
      const info = targetInfo(inherited.localId);
      const source = { source: this.entryOf(instance.node.object), sourceInfo: info };
      return this.changesOf(inherited).map(([propertyPath, changed]) => {
        const value = this.save(changed, propertyPath, source);
        return new SavedObject('CCPropertyOverrideInfo', { targetInfo: info, propertyPath, value });
      });
    });
  }

  private changesOf({ object, origin, instance }: Inherited): [path: string[], value: unknown][] {
    const isSame = (value: unknown, original: unknown): boolean => {
      if (!(value instanceof SavedObject)) return isDeepStrictEqual(value, original);
      const inherited = this.instances.inherited.get(value);
      if (inherited?.instance !== instance || inherited.origin !== original) return false;
      // The engine fills in a mounted instance's own instances twice, and loses the prefab's references into them.
      return !instance.isMounted || inherited.localId.length === 1;
    };
    return Object.entries(object.fields).flatMap(([name, value]): [string[], unknown][] => {
      const original = origin.fields[name];
      if (!Array.isArray(value)) {
        const isAlways = object === instance.node.object && ROOT_FIELDS.includes(name);
        return isAlways || !isSame(value, original) ? [[[name], value]] : [];
      }
      const items = original as unknown[];
      const changes = value.flatMap((item, at): [string[], unknown][] =>
        isSame(item, items[at]) ? [] : [[[name, String(at)], item]],
      );
      return value.length === items.length ? changes : [[[name, 'length'], value.length], ...changes];
    });
  }

  private save(value: unknown, propertyPath: string[], source: Record<string, unknown>): unknown {
    if (Array.isArray(value)) return value.map((item, at) => this.save(item, [...propertyPath, String(at)], source));
    if (!(value instanceof SavedObject)) return value;
    const inherited = this.instances.inherited.get(value);
    if (!inherited || inherited.instance.node.object === value) return this.entryOf(value);

    const target = { target: this.entryOf(inherited.instance.node.object), targetInfo: targetInfo(inherited.localId) };
    this.targetOverrides.push(new SavedObject('cc.TargetOverrideInfo', { ...source, propertyPath, ...target }));
    return null;
  }
}
