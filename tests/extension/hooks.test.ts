import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { newWorkshop } from '../shipping/workshop';
import { EXTENSION, load, MANIFEST, openEditor, PROJECT } from './fakeEditor';

const builder = join(EXTENSION, MANIFEST.contributions.builder);
const { configs } = load(builder);
const hooks = load(join(dirname(builder), configs.android.hooks));

function openProject() {
  const { root } = newWorkshop();
  cpSync(join(PROJECT, 'package.json'), join(root, 'package.json'));
  symlinkSync(join(PROJECT, 'node_modules'), join(root, 'node_modules'), 'junction');
  openEditor({ project: root });
  return root;
}

it.each(['onAfterBuild', 'onBeforeMake'])('patches the generated Android project in %s', async (hook) => {
  const android = join(openProject(), 'native/engine/android');
  cpSync(join(PROJECT, 'tests/android/fixtures/generated'), android, { recursive: true });
  await hooks[hook]();
  expect(readFileSync(join(android, 'app/src/release/AndroidManifest.xml'), 'utf8')).toContain(
    'INTERNET" tools:node="remove"',
  );
});

it('stops the build, with the reason, when it cannot patch', async () => {
  openProject();
  await expect(hooks.onAfterBuild()).rejects.toThrow(/^Creator has not generated .*AndroidManifest\.xml\.$/);
  expect(hooks.throwError).toBe(true);
});

it('leaves the other platforms alone', () => {
  expect(Object.keys(configs)).toEqual(['android']);
});
