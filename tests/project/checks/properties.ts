import { readComponentScripts } from '../../../tools/creator/componentScripts';
import type { ScriptProperty } from '../../../tools/creator/scriptProperties';
import { type Entry, readAllMetas, readExpandedFiles } from './savedFiles';

const COMPONENT_FIELDS = ['__type__', '_name', '_objFlags', '__editorExtras__', 'node', '_enabled', '__prefab', '_id'];
const PRIMITIVES = ['number', 'string', 'boolean'];
const ASSET_TYPES: Record<string, string[]> = {
  prefab: ['Prefab'],
  'sprite-frame': ['SpriteFrame'],
  'sprite-atlas': ['SpriteAtlas'],
  'ttf-font': ['TTFFont', 'Font'],
  'audio-clip': ['AudioClip'],
};

/** The editor trusts the decorator and the compiler trusts the annotation, so the two must agree. */
export function declarationFaults(assetsDir: string) {
  return readComponentScripts(assetsDir).flatMap(({ className, properties }) =>
    properties
      .filter(({ editorType }) => editorType !== undefined && !PRIMITIVES.includes(editorType.replace('[]', '')))
      .filter(({ editorType, annotatedType }) => annotatedType !== undefined && annotatedType !== editorType)
      .map((p) => `${className}.${p.name} is ${p.editorType} to the editor but ${p.annotatedType} to the compiler`),
  );
}

/** Only a node or a component that must be wired can go without a tooltip, since its name may say it all. */
export function inspectorFaults(assetsDir: string) {
  const mustExplain = [...PRIMITIVES, ...Object.values(ASSET_TYPES).flat(), 'Color'];
  const faultOf = ({ editorType, annotatedType, isOptional, tooltip }: ScriptProperty) => {
    if (!editorType && /Id\b/.test(annotatedType ?? '')) return 'is an id with no dropdown';
    const isPlain = editorType && !mustExplain.includes(editorType) && !editorType.endsWith('[]') && !isOptional;
    return isPlain || tooltip ? undefined : 'has no tooltip';
  };
  return readComponentScripts(assetsDir).flatMap(({ className, properties }) =>
    properties.filter(faultOf).map((property) => `${className}.${property.name} ${faultOf(property) ?? ''}`),
  );
}

export function wiringFaults(assetsDir: string) {
  const scripts = readComponentScripts(assetsDir);
  const importers = new Map(readAllMetas(assetsDir).map((meta) => [meta.uuid, meta.importer]));
  const scriptOf = (entry: Entry) => scripts.find((script) => script.typeId === entry.__type__);

  return readExpandedFiles(assetsDir).flatMap(({ assetPath, entries }) => {
    /** Every type that a saved value can stand for, its own first. */
    const typesOf = (value: unknown): string[] => {
      if (Array.isArray(value)) return ['array'];
      if (typeof value !== 'object' || value === null) return [value === null ? 'null' : typeof value];
      if ('__uuid__' in value) return ASSET_TYPES[importers.get(String(value.__uuid__)) ?? ''] ?? ['unknown asset'];
      const entry = '__id__' in value ? entries[Number(value.__id__)] : (value as Entry);
      return scriptOf(entry)?.lineage ?? [entry.__type__.replace('cc.', '')];
    };

    return entries.flatMap((entry) => {
      const script = scriptOf(entry);
      if (!script) return [];
      const known = [...COMPONENT_FIELDS, ...script.properties.map(({ name }) => name)];
      const misnamed = Object.keys(entry).filter((name) => !known.includes(name));
      const miswired = script.properties.flatMap((property) => {
        const fault = valueFault(property, entry[property.name], typesOf);
        return fault ? `${property.name} ${fault}` : [];
      });
      const faults = [...misnamed.map((name) => `${name} is not a @property`), ...miswired];
      return faults.map((fault) => `${assetPath}: ${script.className}.${fault}`);
    });
  });
}

function valueFault(property: ScriptProperty, saved: unknown, typesOf: (value: unknown) => string[]) {
  const { editorType, annotatedType, initial, isOptional } = property;
  // Left out, it keeps an initializer that is no literal, such as `new Color()`.
  if (saved === undefined && initial === undefined) return undefined;
  const value = saved === undefined ? initial : saved;
  const isEmpty = Array.isArray(value) && value.length === 0;
  if (isEmpty && editorType === 'string[]') return undefined;
  if (value === null || isEmpty) return isOptional ? undefined : 'is not wired';

  const wanted = editorType ?? (PRIMITIVES.includes(typeof initial) ? typeof initial : annotatedType);
  if (wanted === undefined) return undefined;
  const isList = wanted.endsWith('[]') && Array.isArray(value);
  const found = (isList ? value : [value]).map(typesOf);
  const wrong = found.find((types) => !types.includes(isList ? wanted.slice(0, -2) : wanted));
  return wrong && `wants ${wanted}, not ${wrong[0]}`;
}
