import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import android from '../../profiles/build/android.json';
import webMobile from '../../profiles/build/web-mobile.json';
import settings from '../../settings/v2/packages/project.json';
import { CLIPS } from '../../tools/clips';
import { clipPath, clipText } from '../../tools/clips/clip';
import { ASSETS_DIR, readMeta } from '../../tools/creator/assetFiles';
import { planFiles } from '../../tools/layouts/generator/generate';
import { DESIGN_SIZE } from '../../tools/layouts/language';
import { LAYOUTS } from '../../tools/layouts/screens';

it('has no scene or prefab that is behind its layout, whether or not it was changed in the editor', () => {
  const stale = planFiles(path.dirname(ASSETS_DIR), LAYOUTS).filter(
    ({ status }) => status === 'stale' || status === 'diverged',
  );
  expect(stale.map((file) => file.assetPath)).toEqual([]);
});

it('has every clip as its source gives it', () => {
  const stale = CLIPS.filter((clip) => readFileSync(path.join(ASSETS_DIR, clipPath(clip)), 'utf8') !== clipText(clip));
  expect(stale.map(({ name }) => name)).toEqual([]);
});

it("lays scenes out at the project's design resolution", () => {
  const { width, height } = settings.general.designResolution;
  expect([width, height]).toEqual(DESIGN_SIZE);
});

it.each([android, webMobile])(
  'starts the $platform build at the main scene, and includes every other',
  ({ startScene, scenes }) => {
    const files = readdirSync(path.join(ASSETS_DIR, 'scenes'))
      .filter((name) => name.endsWith('.scene'))
      .map((name) => `scenes/${name}`);
    expect(startScene).toBe(readMeta('scenes/Main.scene', ASSETS_DIR).uuid);
    expect(scenes).toEqual(
      files.sort().map((file) => ({ url: `db://assets/${file}`, uuid: readMeta(file, ASSETS_DIR).uuid })),
    );
  },
);
