export type Class<T = object> = abstract new (...args: never[]) => T;

interface ClassInfo {
  name?: string;
  readonly properties: string[];
  /** With the inherited ones, once they have been asked for. */
  allProperties?: string[];
  readonly required: Class[];
}

const infos = new WeakMap<object, ClassInfo>();
const classesByName = new Map<string, Class>();

function infoOf(type: object): ClassInfo {
  let info = infos.get(type);
  if (!info) infos.set(type, (info = { properties: [], required: [] }));
  return info;
}

function inherited<T>(type: object | null, pick: (info: ClassInfo) => T[]): T[] {
  return type ? [...inherited(Object.getPrototypeOf(type), pick), ...pick(infoOf(type))] : [];
}

export function ccclass(name: string): (type: Class) => void {
  return (type) => {
    infoOf(type).name = name;
    classesByName.set(name, type);
  };
}

/** Marks a field as saved in scenes and prefabs. Its type and tooltip matter only to the editor. */
export function property(prototype: object, key: string): void;
export function property(typeOrOptions?: unknown): (prototype: object, key: string) => void;
export function property(first?: unknown, key?: string): unknown {
  const mark = (prototype: object, field: string): void => void infoOf(prototype.constructor).properties.push(field);
  return key === undefined ? mark : mark(first as object, key);
}

export function requireComponent(required: Class | Class[]): (type: Class) => void {
  return (type) => void infoOf(type).required.push(...[required].flat());
}

export const _decorator = { ccclass, property, requireComponent };

export function classNamed(name: string): Class | undefined {
  return classesByName.get(name);
}

export function nameOf(type: object): string | undefined {
  return infos.get(type)?.name;
}

export function isBuiltIn(type: object): boolean {
  return nameOf(type)?.startsWith('cc.') ?? false;
}

export function propertiesOf(type: object): string[] {
  return (infoOf(type).allProperties ??= inherited(type, (info) => info.properties));
}

export function requirementsOf(type: object): Class[] {
  return inherited(type, (info) => info.required);
}

/** A built-in is sealed, so that setting a property that the player lacks throws and is not lost. */
export function construct<T extends object>(type: Class<T>): T {
  const instance: T = Reflect.construct(type, []);
  return isBuiltIn(type) ? Object.seal(instance) : instance;
}

/** For `@property({ type: [CCString] })`: the editor needs an array's type named. */
export const CCString = 'String';
export const CCInteger = 'Integer';

/** The editor offers its values in a dropdown. Unlike the engine's, it neither numbers them nor maps them back. */
export const Enum = <T extends Record<string, string>>(values: T): T => values;
