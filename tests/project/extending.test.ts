// The rules are copied, and changed as docs/adding-content.md says.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildSync } from 'esbuild';
import ts from 'typescript';
import * as released from '../../assets/scripts/rules';
import { KEPT_NAMES, keptState, keptText } from '../rules/save/keptSaves';
import { HOUR } from '../rules/scenario';

const ROOT = path.resolve(__dirname, '../..');

let folder: string;
beforeAll(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'extended-'));
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
  for (const layer of ['rules', 'data']) {
    cpSync(path.join(ROOT, 'assets/scripts', layer), path.join(folder, layer), { recursive: true });
  }
  cpSync(path.join(__dirname, 'toy'), path.join(folder, 'rules/systems/peaches'), { recursive: true });
  edit('rules/engine/systems.ts', /^/, "import { peachesSystem } from '../systems/peaches';\n");
  edit('rules/engine/systems.ts', /\];\n$/, '  peachesSystem,\n];\n');
});
afterAll(() => rmSync(folder, { recursive: true }));

function edit(file: string, place: RegExp, text: string) {
  const source = readFileSync(path.join(folder, file), 'utf8');
  expect(source).toMatch(place);
  writeFileSync(path.join(folder, file), source.replace(place, text));
}

/** The files that tsc finds fault with. */
function faultyFiles(): string[] {
  const { config } = ts.readConfigFile(path.join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, types: [] }, folder);
  const program = ts.createProgram([path.join(folder, 'rules/index.ts')], options);
  const files = program.getSemanticDiagnostics().map(({ file }) => path.relative(folder, file.fileName));
  return Array.from(new Set(files), (file) => file.replaceAll(path.sep, '/')).sort();
}

describe('a system that is one more folder, and one more line in the list', () => {
  let rules: typeof released;
  beforeAll(() => {
    const entryPoints = [path.join(folder, 'rules/index.ts')];
    const { outputFiles } = buildSync({ entryPoints, bundle: true, format: 'iife', globalName: 'rules', write: false });
    rules = new Function(`${outputFiles[0].text}; return rules`)();
  });
  const send = (game: released.Game, type: string) => rules.dispatch(game, { type } as released.Command);
  const peachesOf = ({ state }: released.Game) => state['peaches'];

  it.each(KEPT_NAMES)('starts fresh in the released save %s, which opens whole', (name) => {
    const { state } = rules.decodeSave(keptText(name)).save;
    expect(state).toMatchObject(keptState(name));
    expect(state['peaches']).toEqual({ ripe: 0, eaten: 0, ripensAt: null });
  });

  it('takes commands, runs its clock while the player is away, and adds its bonus', () => {
    const game = rules.createGame(rules.newGame(1).state, { seed: 0, roll: () => 0.5 });
    expect(send(game, 'EatPeach')).toEqual({ reason: 'no_peach' });
    send(game, 'PlantPeach');
    rules.catchUp(game, 3 * HOUR);
    expect(peachesOf(game)).toEqual({ ripe: 6, eaten: 0, ripensAt: 4 * HOUR });

    expect(game.heroes[0].bonuses.attack).toBe(14);
    send(game, 'EatPeach');
    expect(game.heroes[0].bonuses.attack).toBe(128);
  });

  it('keeps its part and its stream through a version that lacks it', () => {
    const game = rules.createGame(rules.decodeSave(keptText('format-2')).save.state);
    send(game, 'PlantPeach');
    rules.advance(game, HOUR);
    const older = released.decodeSave(rules.encodeSave({ serial: 1, savedAt: 0, state: game.state })).save;
    const { state } = rules.decodeSave(released.encodeSave(older)).save;
    expect(rules.stateHash(state)).toBe(rules.stateHash(game.state));
  });
});

// One run of tsc for all: the toy system is in it too, and must be in no list of faults.
it('fails to compile wherever a new action, trigger, status or sway is not handled', () => {
  edit('data/effects.ts', /export type Action =/, "$&\n  | { kind: 'banish'; target: Target }");
  edit('data/effects.ts', /export type Trigger =/, "$& 'dodge' |");
  edit('data/statuses.ts', /export type SwayId =/, "$& 'healed' |");
  edit('data/statuses.ts', /table\(\{/, "$&\n  frenzy: { kind: 'help', raises: ['dealt'], worth: 10 },");
  expect(faultyFiles()).toEqual([
    'data/text/effects.ts',
    'data/text/statuses.ts',
    'rules/combat/actions.ts',
    'rules/combat/moves.ts',
    'rules/combat/statuses.ts',
    'rules/systems/items/power.ts',
  ]);
});
