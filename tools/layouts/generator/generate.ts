import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

export interface PlannedFile {
  assetPath: string;
  /** 'edited': changed in the editor. 'stale': behind its layout, or left by a layout that is gone. */
  status: 'current' | 'stale' | 'edited';
  /** Undefined once the layout is gone. */
  text: string | undefined;
}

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
  return Array.from(new Set([...texts.keys(), ...Object.keys(record)]), (assetPath) => {
    const text = texts.get(assetPath);
    return { assetPath, text, status: statusOf(path.join(assetsDir, assetPath), text, record[assetPath]) };
  });
}

/** Brings stale files and the metas up to date. A file changed in the editor is kept, unless it is forced. */
export function generate(
  projectDir: string,
  layouts: readonly FileLayout[],
  isForced: (assetPath: string) => boolean = () => false,
): PlannedFile[] {
  const assetsDir = path.join(projectDir, 'assets');
  const record = readRecord(projectDir);
  const plan = planFiles(projectDir, layouts);

  for (const file of plan) {
    const { assetPath, text } = file;
    if (file.status === 'edited' && isForced(assetPath)) file.status = 'stale';
    if (text === undefined) {
      // An edited file whose layout is gone belongs to the editor from now on.
      if (file.status === 'stale') rmSync(path.join(assetsDir, assetPath), { force: true });
      record[assetPath] = undefined;
    } else if (file.status === 'stale') {
      writeAsset(assetPath, text, assetsDir);
      record[assetPath] = fingerprint(text);
    }
  }
  writeRecord(projectDir, record);
  syncMetas(assetsDir);
  return plan;
}

function statusOf(file: string, text: string | undefined, written: Fingerprint | undefined): PlannedFile['status'] {
  if (!existsSync(file)) return 'stale';
  let found: Fingerprint;
  try {
    found = fingerprint(readFileSync(file, 'utf8'));
  } catch {
    // Unreadable, as after a merge conflict. It may still hold someone's work.
    return 'edited';
  }
  const wanted = text === undefined ? undefined : fingerprint(text);
  if (found.meaning !== written?.meaning) return found.meaning === wanted?.meaning ? 'stale' : 'edited';
  return written.text === wanted?.text ? 'current' : 'stale';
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
