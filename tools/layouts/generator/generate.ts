import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { writeAsset } from '../../creator/assetFiles';
import { syncMetas } from '../../creator/meta';
import type { FileLayout } from '../language/files';
import { AssetCatalogue, assetPathOf } from './AssetCatalogue';
import { FileBuilder } from './FileBuilder';
import { meaningOf } from './meaning';
import { withPlace } from './tree';

const RECORD_PATH = 'tools/layouts/written.json';

interface Fingerprint {
  text: string;
  meaning: string;
}

/** What the generator last wrote, by path under assets/. */
type WrittenRecord = Record<string, Fingerprint | undefined>;

/** 'edited': changed in the editor. 'stale': behind its layout. */
type Standing = 'current' | 'stale' | 'edited';

export type PlannedFile =
  | { assetPath: string; status: Standing; text: string }
  /** Its layout is gone, so it is the editor's from now on. */
  | { assetPath: string; status: 'handed_over' };

/** Compares each generated file with its layout, and changes nothing. */
export function planFiles(projectDir: string, layouts: readonly FileLayout[]): PlannedFile[] {
  const assetsDir = path.join(projectDir, 'assets');
  const catalogue = new AssetCatalogue(assetsDir, layouts);
  const record = readRecord(projectDir);

  const texts = new Map<string, string>();
  for (const layout of layouts) {
    const assetPath = assetPathOf(layout);
    if (texts.has(assetPath)) throw new Error(`${assetPath}: two layouts have this name`);
    texts.set(
      assetPath,
      withPlace(assetPath, () => new FileBuilder(layout, catalogue).text()),
    );
  }
  const generated = Array.from(texts, ([assetPath, text]): PlannedFile => {
    return { assetPath, text, status: statusOf(path.join(assetsDir, assetPath), text, record[assetPath]) };
  });
  const handedOver = Object.keys(record)
    .filter((assetPath) => !texts.has(assetPath) && existsSync(path.join(assetsDir, assetPath)))
    .map((assetPath): PlannedFile => ({ assetPath, status: 'handed_over' }));
  return [...generated, ...handedOver];
}

/** Brings stale files and the metas up to date. An edited file is kept unless it is forced, and none is deleted. */
export function generate(
  projectDir: string,
  layouts: readonly FileLayout[],
  isForced: (assetPath: string) => boolean = () => false,
): PlannedFile[] {
  const assetsDir = path.join(projectDir, 'assets');
  const before = readRecord(projectDir);
  const plan = planFiles(projectDir, layouts);

  const record: WrittenRecord = {};
  for (const file of plan) {
    if (file.status === 'handed_over') continue;
    const { assetPath, text } = file;
    if (file.status === 'edited' && isForced(assetPath)) file.status = 'stale';
    if (file.status === 'stale') writeAsset(assetPath, text, assetsDir);
    record[assetPath] = file.status === 'stale' ? fingerprint(text) : before[assetPath];
  }
  writeRecord(projectDir, record);
  syncMetas(assetsDir);
  return plan;
}

function statusOf(file: string, text: string, written: Fingerprint | undefined): Standing {
  if (!existsSync(file)) return 'stale';
  let found: Fingerprint;
  try {
    found = fingerprint(readFileSync(file, 'utf8'));
  } catch {
    // Unreadable, as after a merge conflict. It may still hold someone's work.
    return 'edited';
  }
  const wanted = fingerprint(text);
  if (found.meaning !== written?.meaning) return found.meaning === wanted.meaning ? 'stale' : 'edited';
  return written.text === wanted.text ? 'current' : 'stale';
}

function fingerprint(text: string): Fingerprint {
  const hash = (content: string): string => createHash('sha256').update(content).digest('hex').slice(0, 16);
  return { text: hash(text), meaning: hash(meaningOf(text)) };
}

function readRecord(projectDir: string): WrittenRecord {
  const file = path.join(projectDir, RECORD_PATH);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as WrittenRecord) : {};
}

function writeRecord(projectDir: string, record: WrittenRecord): void {
  const file = path.join(projectDir, RECORD_PATH);
  const sorted = Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(sorted), null, 2)}\n`);
}
