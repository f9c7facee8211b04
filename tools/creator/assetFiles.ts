import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export const ASSETS_DIR = path.resolve(__dirname, '../../assets');

export interface SubMeta {
  importer: string;
  uuid: string;
  displayName: string;
  id: string;
  name: string;
  userData: Record<string, unknown>;
  ver: string;
  imported: boolean;
  files: string[];
  subMetas: Record<string, SubMeta>;
}

export interface Meta {
  ver: string;
  importer: string;
  imported: boolean;
  uuid: string;
  files: string[];
  subMetas: Record<string, SubMeta>;
  userData: Record<string, unknown>;
}

/** Every file and folder, metas included, as sorted paths with forward slashes. Creator skips dot files too. */
export function listAssets(assetsDir: string): string[] {
  return readdirSync(assetsDir, { recursive: true, encoding: 'utf8' })
    .map((entry) => entry.split(path.sep).join('/'))
    .filter((entry) => !/(^|\/)\./.test(entry))
    .sort();
}

export function readMeta(assetPath: string, assetsDir: string): Meta | undefined {
  const file = path.join(assetsDir, `${assetPath}.meta`);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Meta) : undefined;
}

export function writeMeta(assetPath: string, meta: Meta, assetsDir: string): void {
  writeAsset(`${assetPath}.meta`, `${JSON.stringify(meta, null, 2)}\n`, assetsDir);
}

export function writeAsset(assetPath: string, content: string | Buffer, assetsDir: string): void {
  const file = path.join(assetsDir, assetPath);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
}
