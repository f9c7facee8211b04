import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, resolve, sep } from 'node:path';
import { compressUuid } from '../../creator/uuid';
import { type AssetRecord, type Catalog, type FrameData, START_SCENE } from '../cc/assets/catalog';
import { type Design, ResolutionPolicy } from '../cc/core/view';

export const GAME_ROOT = resolve(__dirname, '../../..');
const RESOURCES = 'resources/';

interface Meta {
  readonly importer: string;
  readonly uuid: string;
  readonly name: string;
  readonly subMetas?: Record<string, Meta>;
  readonly userData: FrameData & { readonly rotated?: boolean; readonly imageUuidOrDatabaseUri: string };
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
  const files = readdirSync(assetsDir, { recursive: true, encoding: 'utf8' })
    .map((file) => file.split(sep).join('/'))
    .sort();
  const described = files.filter((file) => existsSync(join(assetsDir, `${file}.meta`)));
  const metas = new Map(described.map((file) => [file, readJson<Meta>(join(assetsDir, `${file}.meta`))]));
  const filesByUuid = new Map([...metas].map(([file, meta]) => [meta.uuid, file]));
  const assets: Record<string, AssetRecord> = {};
  const resources: Record<string, string[]> = {};
  const scenes: Record<string, string> = {};

  for (const [file, meta] of metas) {
    if (meta.importer === 'directory' || meta.importer === 'typescript') continue;
    const path = file.slice(0, -posix.extname(file).length);
    const add = (uuid: string, loadPath: string, record: AssetRecord): void => {
      assets[uuid] = record;
      // An atlas shares its path with its image, which scripts reach only through frames.
      if (file.startsWith(RESOURCES) && (meta.importer !== 'image' || uuid !== meta.uuid)) {
        (resources[loadPath.slice(RESOURCES.length)] ??= []).push(uuid);
      }
    };
    add(meta.uuid, path, importAsset(assetsDir, file, meta));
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
  return { assetsDir, scripts, catalog: { design: readDesign(root), scenes, assets, resources } };
}

function importAsset(assetsDir: string, file: string, meta: Meta): AssetRecord {
  const { name } = posix.parse(file);
  switch (meta.importer) {
    case 'scene':
    case 'prefab': {
      const text = readFileSync(join(assetsDir, file), 'utf8');
      const needs = new Set(Array.from(text.matchAll(/"__uuid__":\s*"([^"]+)"/g), (match) => match[1]));
      return { kind: 'graph', name, objects: JSON.parse(text), needs: [...needs] };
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
