import type { Design } from '../core/view';

export type FileKind = 'image' | 'font' | 'audio';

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

/** A project's assets as plain data: what the editor would have imported. */
export interface Catalog {
  readonly design: Design;
  /** The uuid of each scene, by its name. */
  readonly scenes: Readonly<Record<string, string | undefined>>;
  /** By uuid. */
  readonly assets: Readonly<Record<string, AssetRecord | undefined>>;
  /** The uuids at each path of the resources bundle. */
  readonly resources: Readonly<Record<string, readonly string[] | undefined>>;
}

/** Each script's exports, by the class id that its .meta gives it. */
export type Scripts = Readonly<Record<string, object | undefined>>;
