import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, expectError, FOLDER, json, westward } from './westward';

it('reports a run, and the same one when it is cut into steps and carried over a save', () => {
  const whole = json('sim --hours 0.05');
  expect(whole).toMatchObject({ rebirths: 0, playedHours: 0.05, stateHash: expect.stringMatching(/^[0-9a-f]{8}$/) });
  expect(whole.milestones.map(({ stage }: { stage: number }) => stage)).toEqual([10, 20, 30, 40]);

  json('sim --hours 0.02 --seed 1 --bot active --step 7 --out run.json');
  const carried = json('sim --hours 0.03 --from run.json --out run.json');
  expect(carried).toEqual({ ...whole, elapsedMs: expect.any(Number) });
  const { highestStage, gold, stateHash } = whole;
  expect(json('save show run.json')).toMatchObject({ version: 3, highestStage, gold, stateHash });
});

it('stamps its save with the present, so that the game counts no false absence', () => {
  const before = Date.now();
  expect(westward('sim --hours 1 --bot none --out stamped.json').stdout).toMatch(/playedHours +│ 1 /);
  const { savedAt } = JSON.parse(readFileSync(join(FOLDER, 'stamped.json'), 'utf8'));
  expect(savedAt).toBeGreaterThanOrEqual(before);
  expect(savedAt).toBeLessThanOrEqual(Date.now());
});

it('says why it cannot write', () => {
  expectError('sim --hours 0 --out nowhere/a.json', 1, 'cannot write nowhere/a.json: no such file or directory');
});

// The shell's limit on file size stands in for a full disk.
(process.platform === 'win32' ? it.skip : it)('leaves an existing file whole when the write fails', () => {
  writeFileSync(join(FOLDER, 'kept.json'), 'precious');
  const args = ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, BIN, 'sim', '--hours=0', '--out=kept.json'];
  const { status, stderr } = spawnSync('sh', args, { cwd: FOLDER, encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 1, stderr: 'westward: cannot write kept.json: file too large\n' });
  expect(readFileSync(join(FOLDER, 'kept.json'), 'utf8')).toBe('precious');
  expect(readdirSync(FOLDER).filter((name) => name.startsWith('kept'))).toEqual(['kept.json']);
});
