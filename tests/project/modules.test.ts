import android from '../../profiles/build/android.json';
import webMobile from '../../profiles/build/web-mobile.json';
import settings from '../../settings/v2/packages/engine.json';
import { ASSETS_DIR } from '../../tools/creator/assetFiles';
import { modulesByExport, unnamedModuleFaults } from '../../tools/creator/engineModules';

/** Creator 3.8.6 adds these to the project's settings when it first opens them. */
const SPLIT_OFF = ['affine-transform', 'graphics', 'mask', 'rich-text'];
const NAMED = webMobile.includeModules;

it('names every engine module that a script, scene, prefab or clip uses', () => {
  expect(unnamedModuleFaults(ASSETS_DIR, NAMED)).toEqual([]);
});

it('names the same modules for both builds, and for the editor, whose preview also needs the profiler', () => {
  // A later Creator rewrites the settings, and nests them under the configuration in use.
  const { configs, globalConfigKey, ...flat }: Record<string, never> = settings.modules as never;
  const { includeModules } = configs?.[globalConfigKey] ?? flat;
  expect(android.includeModules).toEqual(NAMED);
  expect(new Set([...includeModules, ...SPLIT_OFF])).toEqual(new Set([...NAMED, 'profiler']));
});

it('builds with no multisampling', () => {
  expect(settings.macroConfig.ENABLE_WEBGL_ANTIALIAS).toBe(false);
});

it('finds the script and the scene that use a module which is left out', () => {
  const without = NAMED.filter((module) => module !== 'audio');
  expect(unnamedModuleFaults(ASSETS_DIR, without)).toEqual(
    expect.arrayContaining([
      'scripts/components/shell/SoundPlayer.ts uses AudioSource, of the module audio',
      expect.stringMatching(/\.(scene|prefab) uses AudioSource, of the module audio$/),
    ]),
  );
});

it("reads each export's module from the engine's declarations", () => {
  const modules = modulesByExport();
  const names = [
    'Node',
    'Sprite',
    'Widget',
    'tween',
    'Animation',
    'Mask',
    'MotionStreak',
    'MeshRenderer',
    'RigidBody2D',
  ];
  expect(names.map((name) => modules.get(name)).join(' ')).toBe(
    'base 2d ui tween animation mask particle-2d 3d physics-2d-framework',
  );
});
