import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newWorkshop } from '../shipping/workshop';
import { BROKEN_TABLES, load, MANIFEST, openEditor } from './fakeEditor';

function setEnv(variables: NodeJS.ProcessEnv) {
  jest.replaceProperty(process, 'env', { ...process.env, ...variables });
}

function projectNeeding(node: string) {
  const { root } = newWorkshop();
  writeFileSync(join(root, 'package.json'), JSON.stringify({ engines: { node } }));
  return root;
}

afterEach(() => jest.restoreAllMocks());

it('opens the panel from the menu', async () => {
  const { ask, opened } = openEditor();
  await ask(MANIFEST.contributions.menu[0].message);
  expect(opened).toEqual(['westward-tools']);
});

it('passes on the report of a check that fails', async () => {
  setEnv({ NODE_OPTIONS: `--require ${JSON.stringify(BROKEN_TABLES)}` });
  const { value } = await openEditor().ask('check-tables');
  expect(value).toContainEqual(expect.objectContaining({ group: 'numbers', faults: ['recipes.iron_bun.gold = -5'] }));
});

it('reads the stages and the cost of training', async () => {
  const { stages, training } = (await openEditor().ask('read-tables')).value;
  expect([stages.length, training.length]).toEqual([2070, 1000]);
  expect(training[0]).toMatchObject({ level: 1, attack: 20, hp: 100 });
});

it('runs a bot', async () => {
  const { value } = await openEditor().ask('run-bot', { bot: 'active', hours: '0.05', seed: '1' });
  expect(value.playedHours).toBe(0.05);
  expect(value.milestones[0].stage).toBe(10);
});

it("passes on the command line's refusal", async () => {
  const answer = await openEditor().ask('run-bot', { bot: 'active', hours: '-1', seed: '1' });
  expect(answer).toEqual({ trouble: expect.stringContaining('It must be a number from 0 to 10000.') });
});

it('ends a running bot when it is unloaded', async () => {
  const answer = openEditor().ask('run-bot', { bot: 'active', hours: '10000', seed: '1' });
  const unloading = setInterval(load(MANIFEST.main).unload, 500);
  expect(await answer).toEqual({ trouble: expect.stringContaining('Command failed') });
  clearInterval(unloading);
});

it("says that Node is missing, in the editor's language", async () => {
  setEnv({ WESTWARD_NODE: 'no-such-node' });
  const answer = await openEditor({ language: 'zh' }).ask('check-tables');
  expect(answer).toEqual({ trouble: expect.stringContaining('找不到 Node.js（no-such-node）') });
});

it('says that Node is too old', async () => {
  const answer = await openEditor({ project: projectNeeding('>=900') }).ask('check-tables');
  expect(answer).toEqual({ trouble: expect.stringMatching(/^Node.js v[\d.]+ is too old: the project needs >=900/) });
});

it('says where to run npm install', async () => {
  const project = projectNeeding('>=20');
  const answer = await openEditor({ project }).ask('read-tables');
  expect(answer).toEqual({ trouble: `node_modules is missing or incomplete. Run npm install in ${project}.` });
});
