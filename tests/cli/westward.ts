// Runs the command line in a process of its own, from an empty folder of the test file's own.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const BIN = join(__dirname, '../../tools/cli/westward.mjs');
const BUNDLED_ONCE = join(__dirname, 'bundledOnce.mjs');
export const FOLDER = mkdtempSync(join(tmpdir(), 'westward-'));

afterAll(() => rmSync(FOLDER, { recursive: true }));

export function westward(line: string) {
  const args = line.split(' ').filter(Boolean);
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUNDLED_ONCE, ...args], {
    cwd: FOLDER,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { status, stdout, stderr };
}

export function json(line: string) {
  const { status, stdout, stderr } = westward(line.includes('--json') ? line : `${line} --json`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** Nothing on standard output, and one line on standard error that holds `cause`. */
export function expectError(line: string, status: number, cause: string) {
  const result = westward(line);
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^westward: .+\n$/) });
  expect(result.stderr).toContain(cause);
}
