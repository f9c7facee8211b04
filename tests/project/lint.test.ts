import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { ESLint } from 'eslint';
import { writeAsset } from '../../tools/creator/assetFiles';

const ROOT = path.resolve(__dirname, '../..');

const GAME_STATE = "import type { GameState } from '../../core/registry';";

/** The layer that the code is put in, the code, and part of the complaint. */
const REFUSED = [
  ['state', 'export const a = [...new Set([1])];', 'only arrays'],
  ['state', 'Math.max(...new Map([[1, 2]]).keys());', 'only arrays'],
  ['state', 'export const [a] = new Set([1]);', 'only arrays'],
  ['state', 'export const first = ([a]: Set<number>): number => a;', 'only arrays'],
  ['state', 'export let a = 0; [a] = new Set([1]);', 'only arrays'],
  ['state', 'export const a = [...Array(3)];', 'holes'],
  ['state', 'export class A { x!: number; }', 'declare x'],
  ['state', 'export class A { y = this.x; constructor(public x: number) {} }', 'parameter properties'],
  ['state', "export { str } from 'crc-32';", 'default import'],
  ['state', "import { str } from 'crc-32'; str('');", 'default import'],
  ['state', "import './x.js';", 'without an extension'],
  ['state', 'export class A extends Map { n(): number { return super.size; } }', 'super.getter'],
  ['state', 'export class A { accessor x = 1; }', 'accessor'],
  ['state', 'export const a = 1 satisfies number;', 'satisfies'],
  ['state', 'export class A { #m(): void {} n(): void { this.#m(); } }', '#private'],
  ['state', 'export const enum A { B }', 'const enum'],
  ['state', 'export const a = BigInt(2) ** BigInt(8);', 'BigInt'],
  ['state', "import { type Game } from './a'; declare module './a' { interface Game { b: Game } }", 'of its own'],
  ['state', "export { a, type B } from './a';", 'use `export type'],
  ['state', "import '../components/HUD';", 'one way'],
  ['rules', "export * from '../state/GlobalThis';", 'one way'],
  ['data', "import '../rules';", 'one way'],
  ['components', "import '../../../tools/player';", 'under assets/'],
  ['components', 'document.close();', 'no DOM'],
  ['components', 'export class A { x: string = null!; }', 'Use `!` only'],
  ['components', 'export const a = [1].pop()!;', 'Use `!` only'],
  ['components', 'export let a: any;', 'Unexpected any'],
  ['components', 'export function f() {}', 'Missing return type'],
  ['rules', "import 'cc';", 'no engine'],
  ['rules', 'localStorage.clear();', 'no DOM'],
  ['rules', 'Date.now();', 'time as an argument'],
  ['rules', 'Math.random();', 'random streams'],
  ['rules', 'Math.pow(2, 0.5);', 'last digit'],
  ['data', 'Math.atan(1);', 'last digit'],
  ['data', 'export const a = 2 ** 0.5;', 'last digit'],
  ['components', "import '../rules/systems/late/state';", 'through its front'],
  ['rules/systems/late', "import '../early/state';", 'through its front'],
  ['rules/systems/early', "import '../late';", 'comes after it'],
  ['rules/core', "export type { Late } from '../systems/late';", 'comes after it'],
  ['rules/combat', "import '../world';", 'comes after it'],
  ['rules/systems/early', `${GAME_STATE} export const a = (s: GameState): number => s.late;`, 'comes after it'],
  [
    'rules/party',
    `${GAME_STATE.replace('../', '')} export const a = ({ late }: GameState): number => late;`,
    'comes after it',
  ],
  ['rules/systems/stray', 'export const a = 1;', 'list of systems'],
];

/** Rules in small, for the cases above to import. */
const LAYERED = [
  ['rules/core/registry.ts', 'export interface GameState { now: number }'],
  ['rules/systems/early/index.ts', 'export const earlySystem = 1;'],
  ['rules/systems/late/index.ts', "export { lateSystem } from './state';"],
  [
    'rules/systems/late/state.ts',
    "import '../early'; export const lateSystem = 2; declare module '../../core/registry' { interface GameState { late: number } }",
  ],
  [
    'rules/engine/systems.ts',
    `import { lateSystem } from '../systems/late'; import { earlySystem } from '../systems/early';
     export const SYSTEMS = [earlySystem, lateSystem];`,
  ],
];

const CIRCLE = [
  ['rules/core/egg.ts', "import type { Hen } from './hen'; export interface Egg { layer: Hen }"],
  ['rules/core/hen.ts', "import type { Egg } from './egg'; export interface Hen { origin: Egg }"],
];

const ALLOWED = [
  ...LAYERED,
  ['state/platform.ts', 'document.close();'],
  ['rules/party/battle.ts', "import './state'; import '../core'; import '../../data/heroes'; Math.sqrt(2);"],
  ['rules/core/spread.ts', 'export const [a] = [...Array.from(new Set([1])), { ...{ b: 1 } }];'],
  ['rules/core/pairs.ts', 'for (const [k, v] of new Map([[1, 2]])) Math.max(k, v);'],
  ['rules/core/imports.ts', "import crc from 'crc-32'; import * as v from 'valibot'; crc(v);"],
  ['components/HUD.ts', 'export class HUD { @property(Label) a: Label = null!; @property b: Node = null!; }'],
  ['components/Set.ts', 'export class A extends Set { clear(): void { super.clear(); } }'],
];

const refusedCases = REFUSED.map(([layer, code, complaint], i) => ({ file: `${layer}/${i}.ts`, code, complaint }));
const complaints = new Map<string, string>();

// One run for all cases, in its own process: Jest cannot import ESLint's configuration, an ES module.
beforeAll(() => {
  const dir = realpathSync(mkdtempSync(path.join(tmpdir(), 'lint-')));
  const scriptsDir = path.join(dir, 'assets/scripts');
  writeFileSync(path.join(dir, 'tsconfig.json'), '{ "compilerOptions": { "target": "ES2020", "strict": true } }');
  for (const { file, code } of refusedCases) writeAsset(file, code, scriptsDir);
  for (const [file, code] of [...ALLOWED, ...CIRCLE]) writeAsset(file, code, scriptsDir);

  const eslint = [path.join(ROOT, 'node_modules/eslint/bin/eslint.js'), '-c', path.join(ROOT, 'eslint.config.mjs')];
  const { stdout } = spawnSync(process.execPath, [...eslint, '--format', 'json'], { cwd: dir, encoding: 'utf8' });
  rmSync(dir, { recursive: true });
  for (const { filePath, messages } of JSON.parse(stdout) as ESLint.LintResult[]) {
    const file = path.relative(scriptsDir, filePath).replaceAll(path.sep, '/');
    complaints.set(file, messages.map(({ message }) => message).join('\n'));
  }
});

it.each(refusedCases)('refuses $code', ({ file, complaint }) => {
  expect(complaints.get(file)).toContain(complaint);
});

it('refuses a circle of imports, even of types alone', () => {
  expect(complaints.get('rules/core/egg.ts')).toBe('This import closes a circle: hen.ts → egg.ts.');
});

it.each(ALLOWED)('allows in %s: %s', (file) => {
  expect(complaints.get(file)).toBe('');
});
