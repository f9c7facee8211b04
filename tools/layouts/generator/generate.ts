import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { writeAsset } from '../../creator/assetFiles';
import { expandPrefabs, type PrefabReader } from '../../creator/expandPrefabs';
import { syncMetas } from '../../creator/meta';
import type { Entry } from '../../creator/savedGraph';
import type { FileLayout } from '../language/nodes';
import { buildFiles, type BuiltFile } from './buildFiles';
import { meaningOf } from './meaning';

const RECORD_PATH = 'tools/layouts/written.json';

/** Hashes of what the generator last wrote, by path under assets/. */
type WrittenRecord = Record<string, { text: string; meaning: string } | undefined>;

/** 'stale': behind its layout. 'edited': changed in the editor. 'diverged': both. */
type Standing = 'current' | 'stale' | 'edited' | 'diverged';

export type PlannedFile =
  | { assetPath: string; status: Standing; text: string }
  /** Its layout is gone, so it is the editor's from now on. */
  | { assetPath: string; status: 'handed_over' };

/** Compares each generated file with its layout, and changes nothing. */
export function planFiles(projectDir: string, layouts: readonly FileLayout[]): PlannedFile[] {
  return new Survey(projectDir, layouts).plan();
}

/** Brings stale files and the metas up to date. An edited file is kept unless it is forced, and none is deleted. */
export function generate(
  projectDir: string,
  layouts: readonly FileLayout[],
  isForced: (assetPath: string) => boolean = () => false,
): PlannedFile[] {
  const survey = new Survey(projectDir, layouts);
  const plan = survey.plan();

  const record: WrittenRecord = {};
  for (const file of plan) {
    if (file.status === 'handed_over') continue;
    const { assetPath, text } = file;
    const isEdited = file.status === 'edited' || file.status === 'diverged';
    if (isEdited && !isForced(assetPath)) {
      record[assetPath] = survey.record[assetPath];
      continue;
    }
    if (isEdited) file.status = 'stale';
    if (file.status === 'stale') writeAsset(assetPath, text, survey.assetsDir);
    record[assetPath] = { text: hash(text), meaning: survey.meaning(text, 'built') };
  }
  const sorted = Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
  mkdirSync(path.dirname(survey.recordFile), { recursive: true });
  writeFileSync(survey.recordFile, `${JSON.stringify(Object.fromEntries(sorted), null, 2)}\n`);
  syncMetas(survey.assetsDir);
  return plan;
}

/** What the layouts ask for, beside what is on disk and what was last written. */
class Survey {
  readonly assetsDir: string;
  readonly recordFile: string;
  readonly record: WrittenRecord;
  private readonly built: BuiltFile[];
  private readonly prefabs: Record<'built' | 'found', PrefabReader>;

  constructor(projectDir: string, layouts: readonly FileLayout[]) {
    this.assetsDir = path.join(projectDir, 'assets');
    this.recordFile = path.join(projectDir, RECORD_PATH);
    this.record = existsSync(this.recordFile)
      ? (JSON.parse(readFileSync(this.recordFile, 'utf8')) as WrittenRecord)
      : {};
    this.built = buildFiles(this.assetsDir, layouts);
    this.prefabs = {
      built: this.reader(({ text }) => text),
      found: this.reader(({ assetPath, text }) => this.found(assetPath) ?? text),
    };
  }

  plan(): PlannedFile[] {
    const generated = this.built.map((file) => ({
      assetPath: file.assetPath,
      text: file.text,
      status: this.standing(file),
    }));
    const handedOver = Object.keys(this.record)
      .filter((assetPath) => !this.built.some((file) => file.assetPath === assetPath) && this.found(assetPath))
      .map((assetPath): PlannedFile => ({ assetPath, status: 'handed_over' }));
    return [...generated, ...handedOver];
  }

  /** An override means something only beside the prefab that it changes, so those are filled in first. */
  meaning(text: string, prefabs: keyof Survey['prefabs']): string {
    return hash(meaningOf(expandPrefabs(JSON.parse(text) as Entry[], this.prefabs[prefabs])));
  }

  private standing({ assetPath, text }: BuiltFile): Standing {
    const [found, written] = [this.found(assetPath), this.record[assetPath]];
    if (found === undefined) return 'stale';
    const isAsWritten = written?.text === hash(text);
    if (hash(found) === written?.text) return isAsWritten ? 'current' : 'stale';

    let meaning: string | undefined;
    try {
      meaning = this.meaning(found, 'found');
    } catch {
      // It is unreadable, as after a merge conflict, or it nests a prefab of the editor's. It holds someone's work.
    }
    if (meaning !== undefined && meaning === written?.meaning) return isAsWritten ? 'current' : 'stale';
    if (meaning === this.meaning(text, 'built')) return 'stale';
    return isAsWritten ? 'edited' : 'diverged';
  }

  private found(assetPath: string): string | undefined {
    const file = path.join(this.assetsDir, assetPath);
    return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  }

  private reader(textOf: (file: BuiltFile) => string): PrefabReader {
    const parsed = new Map<string, Entry[]>();
    return (uuid) => {
      const file = this.built.find((each) => each.uuid === uuid);
      if (!file) throw new Error(`No layout's prefab has the uuid ${uuid}`);
      const entries = parsed.get(uuid) ?? (JSON.parse(textOf(file)) as Entry[]);
      parsed.set(uuid, entries);
      return entries;
    };
  }
}

function hash(content: string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}
