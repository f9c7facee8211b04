// The rules are measured as they ship, bundled: tsx would put a getter between any two of their files.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build, type Rolldown } from 'vite';
import { bundleLikeCreator } from '../../creator/compileLikeCreator';
import { printFigures, type Figure } from '../figures';
import { CALL_NAMES } from './calls';
import type { Job, Saves } from './job';

const ENTRY = path.join(__dirname, 'job.ts');

async function bundleLikePlayer(entry: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { lib: { entry, formats: ['cjs'] }, minify: false, write: false },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

const BUILDS = [
  { name: 'as the built-in player compiles them', bundle: bundleLikePlayer },
  { name: 'as Creator compiles them (loose ES5)', bundle: bundleLikeCreator },
];

/** Each job has a process of its own, so that none is warmed or slowed by another. */
function run<Result>(script: string, job: Job): Result {
  const printed = execFileSync(process.execPath, ['--expose-gc', script], { input: JSON.stringify(job) });
  return JSON.parse(printed.toString()) as Result;
}

function measure(script: string): Figure[] {
  const saves = run<Saves>(script, { kind: 'saves' });
  const jobs: Job[] = [
    { kind: 'catch-up', party: 'wall', saves },
    { kind: 'catch-up', party: 'farming', saves },
    { kind: 'catch-up', party: 'base', saves },
    { kind: 'long absence', saves },
    ...CALL_NAMES.map((call): Job => ({ kind: 'call', call, saves })),
  ];
  return jobs.flatMap((job) => run<Figure[]>(script, job));
}

export async function benchRules(): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'westward-bench-'));
  const script = path.join(folder, 'job.cjs');
  try {
    for (const { name, bundle } of BUILDS) {
      writeFileSync(script, await bundle(ENTRY));
      printFigures(`The rules, ${name}`, measure(script));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
