import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeSave, exportSave } from '../../assets/scripts/rules';
import { gameAt, saveOf } from '../rules/scenario';
import { expectError, FOLDER, json, westward } from './westward';

// The leader wins stage 1 with one blow every 1.8 s, and earns 25 × 150% a second.
const SAVE = saveOf(gameAt({ cleared: 10, holding: true, party: { wukong: 50 }, strategy: 'pack', gold: 123 }));

const write = (name: string, content: string) => writeFileSync(join(FOLDER, name), content);

beforeAll(() => write('held.json', SAVE));

it('shows a save that Notepad has been at', () => {
  write('notepad.txt', `\uFEFF${JSON.stringify(JSON.parse(SAVE), null, 2).replaceAll('\n', '\r\n')}`);
  expect(json('save show notepad.txt')).toMatchObject({ version: 3, highestStage: 10, gold: 123 });
});

it('reports what an absence adds, writes the state after it, and leaves the first save alone', () => {
  const gains = { passiveGold: 67_500, battleGold: 40_000, kills: 2000, highestStage: 10 };
  expect(json('save away held.json --hours 1 --out back.json')).toMatchObject(gains);
  expect(json('save away back.json --hours 1')).toMatchObject(gains);
  expect(json('save show back.json').gold).toBe(107_623);
  expect(readFileSync(join(FOLDER, 'held.json'), 'utf8')).toBe(SAVE);
});

it('prints the code that the game exports, which every command reads', () => {
  const { stdout } = westward('save export held.json');
  expect(stdout).toBe(`${exportSave(decodeSave(SAVE).save)}\n`);
  write('chat.txt', `Ann, 12:03\n${stdout.replace(/.{400}/g, '> $&\nAnn, 12:04\n')}`);
  expect(json('save show chat.txt')).toEqual(json('save show held.json'));
  expect(json('save away chat.txt --hours 1').kills).toBe(2000);
  expect(json('sim --from chat.txt --hours 0.05 --bot none').kills).toBe(100);
  expect(json('save export chat.txt')).toEqual({ code: stdout.trim() });
});

it('plays a gap of 3 minutes as watched, at full income', () => {
  expect(json('save away held.json --hours 0.05')).toMatchObject({ passiveGold: 6750, kills: 100 });
});

it.each([
  ['the save is cut off', SAVE.slice(0, 200)],
  ['the save is from a newer version (format 99)', SAVE.replace('"version":3', '"version":99')],
  ['the save is over the limit of 1,000,000 characters', SAVE.padEnd(1_000_001)],
])('fails, saying that %s', (cause, content) => {
  write('bad.json', content);
  expectError('save show bad.json --json', 1, `cannot read bad.json: ${cause}`);
});

it('fails on a file that is not there', () => {
  expectError('save away absent.json --hours 1', 1, 'cannot read absent.json: no such file or directory');
});
