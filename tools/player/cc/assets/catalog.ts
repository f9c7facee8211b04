import type { Design } from '../core/view';

export type FileKind = 'image' | 'font' | 'audio' | 'part';

export const START_SCENE = 'Main';

/** One entry of a .scene, .prefab or .anim file. */
export interface SavedObject {
  readonly __type__: string;
  readonly [field: string]: unknown;
}

/** A sprite frame, as its .meta describes it. */
export interface FrameData {
  readonly trimX: number;
  readonly trimY: number;
  readonly width: number;
  readonly height: number;
  readonly rawWidth: number;
  readonly rawHeight: number;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly borderLeft: number;
  readonly borderRight: number;
  readonly borderTop: number;
  readonly borderBottom: number;
}

/** A `file` is a path under assets/, and `needs` lists uuids. */
export type AssetRecord = { readonly name: string } & (
  | { readonly kind: 'graph'; readonly objects: readonly SavedObject[]; readonly needs: readonly string[] }
  | { readonly kind: 'animation'; readonly objects: readonly SavedObject[] }
  | { readonly kind: 'atlas'; readonly needs: readonly string[] }
  | { readonly kind: 'image'; readonly file: string; readonly frame: FrameData }
  | { readonly kind: 'font' | 'audio'; readonly file: string }
  | { readonly kind: 'unsupported'; readonly what: string }
);

export interface CatalogPart {
  /** By uuid. */
  readonly assets: Readonly<Record<string, AssetRecord | undefined>>;
  /** By each bundle's name, the uuids at each of its paths. */
  readonly bundles: Readonly<Record<string, Readonly<Record<string, readonly string[] | undefined>> | undefined>>;
}

/** A project's assets as plain data: what the editor would have imported. */
export interface Catalog extends CatalogPart {
  readonly design: Design;
  /** The uuid of each scene, by its name. */
  readonly scenes: Readonly<Record<string, string | undefined>>;
  /** The file of each part that has been left out, by the part's name. */
  readonly parts?: Readonly<Record<string, string | undefined>>;
}

/** Each script's exports, by the class id that its .meta gives it. */
export type Scripts = Readonly<Record<string, object | undefined>>;

export function recordOf({ assets }: CatalogPart, uuid: string): AssetRecord {
  const record = assets[uuid];
  if (!record) throw new Error(`No asset's .meta has the uuid ${uuid}.`);
  return record;
}

export function needsOf(record: AssetRecord): readonly string[] {
  return 'needs' in record ? record.needs : [];
}

/** These assets, and all that they refer to. */
export function reachedFrom(catalog: CatalogPart, uuids: readonly string[]): Set<string> {
  const reached = new Set(uuids);
  for (const uuid of reached) for (const needed of needsOf(recordOf(catalog, uuid))) reached.add(needed);
  return reached;
}

/** Those that a saved file's text refers to. */
export function uuidsIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(/"__uuid__":\s*"([^"]+)"/g), (match) => match[1]))];
}
