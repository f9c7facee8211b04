// A project of the test's own, in which builds may write. The fake programs leave notes beside it.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const FAKE_CREATOR = join(__dirname, 'fixtures/CocosCreator');
export const SCRATCH = mkdtempSync(join(tmpdir(), 'westward-'));

afterAll(() => rmSync(SCRATCH, { recursive: true }));

export function newWorkshop(variables: NodeJS.ProcessEnv = {}) {
  const notes = mkdtempSync(join(SCRATCH, 'notes-'));
  const root = join(notes, 'my 西行');
  cpSync(join(__dirname, '../../tools/android/res'), join(root, 'tools/android/res'), { recursive: true });
  return {
    root,
    env: {
      PATH: process.env.PATH,
      LANG: 'C.UTF-8',
      // Each Java program here runs for a second or so, which repays no optimizing.
      JAVA_TOOL_OPTIONS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC',
      NOTES: notes,
      ANDROID_USER_HOME: join(SCRATCH, 'home'),
      ...variables,
    },
    note: (name: string) => readFileSync(join(notes, name), 'utf8'),
  };
}
