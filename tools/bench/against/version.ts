// One version of the game, made ready by its own tools.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type * as Compiler from '../../creator/compileLikeCreator';

export const ROOT = path.resolve(__dirname, '../../..');
const PLAYED_HOURS = 20 * 24;

export interface Version {
  /** The rules and the benchmark's party, as Creator compiles them. */
  script: string;
  /** What its casual bot has come to after 20 days. */
  played: string;
}

/** It borrows today's packages. */
export function checkOut(commit: string, folder: string): string {
  const root = path.join(folder, 'source');
  const archive = path.join(folder, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, '--end-of-options', commit], { cwd: ROOT });
  mkdirSync(root);
  execFileSync('tar', ['-xf', archive, '-C', root]);
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'), 'junction');
  return root;
}

export async function prepare(root: string, folder: string): Promise<Version> {
  const save = path.join(folder, 'played.txt');
  const sim = ['sim', '--bot', 'casual', '--hours', String(PLAYED_HOURS), '--out', save];
  execFileSync(process.execPath, ['tools/cli/westward.mjs', ...sim], { cwd: root });

  const entry = path.join(folder, 'entry.ts');
  const modules = ['assets/scripts/rules', 'tools/bench/rules/parties'].map((name) => path.join(root, name));
  writeFileSync(entry, modules.map((name) => `export * from ${JSON.stringify(name)};\n`).join(''));
  const compiler = createRequire(__filename)(path.join(root, 'tools/creator/compileLikeCreator.ts')) as typeof Compiler;
  return { script: await compiler.bundleLikeCreator(entry), played: readFileSync(save, 'utf8') };
}
