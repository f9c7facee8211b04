import { readFileSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { listAssets } from '../../creator/assetFiles';
import { expandPrefabs, type PrefabReader } from '../../creator/expandPrefabs';
import { compressUuid } from '../../creator/uuid';
import {
  type AssetRecord,
  type Catalog,
  type FrameData,
  type SavedObject,
  START_SCENE,
  uuidsIn,
} from '../cc/assets/catalog';
import { type Design, ResolutionPolicy } from '../cc/core/view';

export const GAME_ROOT = resolve(__dirname, '../../..');

interface Meta {
  readonly importer: string;
  readonly uuid: string;
  readonly name: string;
  readonly subMetas?: Record<string, Meta>;
  readonly userData: FrameData & {
    readonly rotated?: boolean;
    readonly imageUuidOrDatabaseUri: string;
    readonly isBundle?: boolean;
    readonly bundleName?: string;
  };
}

export interface Project {
  readonly assetsDir: string;
  readonly catalog: Catalog;
  /** A script that has no .meta yet has no id, so no scene can name it. */
  readonly scripts: readonly { readonly path: string; readonly classId?: string }[];
}

/** Does the editor's importing: reads every asset through its .meta. */
export function readProject(root: string): Project {
  const assetsDir = join(root, 'assets');
  const files = listAssets(assetsDir);
  const present = new Set(files);
  const described = files.filter((file) => present.has(`${file}.meta`));
  const metas = new Map(described.map((file) => [file, readJson<Meta>(join(assetsDir, `${file}.meta`))]));
  const filesByUuid = new Map([...metas].map(([file, meta]) => [meta.uuid, file]));
  const assets: Record<string, AssetRecord> = {};
  const bundles: Record<string, Record<string, string[]>> = {};
  const bundleFolders = [...metas].flatMap(([folder, { userData }]) =>
    userData?.isBundle ? [{ prefix: `${folder}/`, name: userData.bundleName || posix.basename(folder) }] : [],
  );
  const readPrefab = prefabReader(assetsDir, filesByUuid);
  const scenes: Record<string, string> = {};

  for (const [file, meta] of metas) {
    if (meta.importer === 'directory' || meta.importer === 'typescript') continue;
    const path = file.slice(0, -posix.extname(file).length);
    const bundle = bundleFolders.find(({ prefix }) => file.startsWith(prefix));
    const add = (uuid: string, loadPath: string, record: AssetRecord): void => {
      assets[uuid] = record;
      // An atlas shares its path with its image, which scripts reach only through frames.
      if (bundle && (meta.importer !== 'image' || uuid !== meta.uuid)) {
        ((bundles[bundle.name] ??= {})[loadPath.slice(bundle.prefix.length)] ??= []).push(uuid);
      }
    };
    add(meta.uuid, path, importAsset(assetsDir, file, meta, readPrefab));
    if (meta.importer === 'scene') scenes[posix.basename(path)] = meta.uuid;
    for (const frame of framesOf(meta)) {
      const name = meta.importer === 'image' ? posix.basename(path) : frame.name;
      add(frame.uuid, `${path}/${frame.name}`, importFrame(name, frame, filesByUuid));
    }
  }

  if (!scenes[START_SCENE]) throw new Error(`assets/scenes/${START_SCENE}.scene or its .meta is missing.`);
  const scripts = files
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.d.ts'))
    .map((file) => {
      const meta = metas.get(file);
      return { path: join(assetsDir, file), classId: meta && compressUuid(meta.uuid) };
    });
  return { assetsDir, scripts, catalog: { design: readDesign(root), scenes, assets, bundles } };
}

/** Each is parsed once, however often it is nested. */
function prefabReader(assetsDir: string, filesByUuid: ReadonlyMap<string, string>): PrefabReader {
  const parsed = new Map<string, SavedObject[]>();
  return (uuid) => {
    const file = filesByUuid.get(uuid);
    if (!file) throw new Error(`No asset's .meta has the uuid ${uuid}.`);
    const entries = parsed.get(uuid) ?? readJson<SavedObject[]>(join(assetsDir, file));
    parsed.set(uuid, entries);
    return entries;
  };
}

function importAsset(assetsDir: string, file: string, meta: Meta, readPrefab: PrefabReader): AssetRecord {
  const { name } = posix.parse(file);
  switch (meta.importer) {
    case 'scene':
    case 'prefab': {
      const bytes = readFileSync(join(assetsDir, file));
      let objects: SavedObject[] | undefined;
      return {
        kind: 'graph',
        name,
        // Uuids are ASCII, and Latin-1 is the quickest way to a string.
        needs: uuidsIn(bytes.toString('latin1')),
        // A test opens few of them.
        get objects(): SavedObject[] {
          return (objects ??= expandPrefabs(JSON.parse(bytes.toString()), readPrefab));
        },
      };
    }
    case 'sprite-atlas':
      return { kind: 'atlas', name, needs: framesOf(meta).map((frame) => frame.uuid) };
    case 'animation-clip':
      return { kind: 'animation', name, objects: readJson(join(assetsDir, file)) };
    case 'ttf-font':
      return { kind: 'font', name, file };
    case 'audio-clip':
      return { kind: 'audio', name, file };
    default:
      return { kind: 'unsupported', name: file, what: `"${meta.importer}" assets` };
  }
}

function framesOf(meta: Meta): Meta[] {
  return Object.values(meta.subMetas ?? {}).filter((sub) => sub.importer === 'sprite-frame');
}

function importFrame(name: string, { userData }: Meta, filesByUuid: Map<string, string>): AssetRecord {
  if (userData.rotated) throw new Error(`The built-in player lacks rotated atlas frames, such as ${name}.`);
  const file = filesByUuid.get(userData.imageUuidOrDatabaseUri.split('@')[0]);
  if (!file) throw new Error(`The image of the frame ${name} is missing.`);
  const { trimX, trimY, width, height, rawWidth, rawHeight, offsetX, offsetY } = userData;
  const { borderLeft, borderRight, borderTop, borderBottom } = userData;
  const borders = { borderLeft, borderRight, borderTop, borderBottom };
  return {
    kind: 'image',
    name,
    file,
    frame: { trimX, trimY, width, height, rawWidth, rawHeight, offsetX, offsetY, ...borders },
  };
}

function readDesign(root: string): Design {
  type Settings = {
    general: { designResolution: { width: number; height: number; fitWidth?: boolean; fitHeight?: boolean } };
  };
  const settings = readJson<Settings>(join(root, 'settings/v2/packages/project.json'));
  const { width, height, fitWidth = true, fitHeight = false } = settings.general.designResolution;
  if (fitWidth === fitHeight) throw new Error('The built-in player needs the design to fit either width or height.');
  return { width, height, policy: fitWidth ? ResolutionPolicy.FIXED_WIDTH : ResolutionPolicy.FIXED_HEIGHT };
}

function readJson<T>(path: string): T {
  return JSON.parse(readFileSync(path, 'utf8'));
}
