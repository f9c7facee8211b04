import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { versionCodeOf } from '../../tools/android/app';
import { patchAndroidProject } from '../../tools/android/patchProject';
import { readSite } from '../../tools/build/site';
import { newWorkshop } from '../shipping/workshop';

function generated() {
  const { root } = newWorkshop();
  const project = join(root, 'native/engine/android');
  cpSync(join(__dirname, 'fixtures/generated'), project, { recursive: true });
  return { root, project, read: (file: string) => readFileSync(join(project, file), 'utf8') };
}

it('strikes out the network permissions, those of libraries too, in the release build alone', () => {
  const { root, project, read } = generated();
  const struckEverywhere = read('app/AndroidManifest.xml')
    .replace('<manifest ', '$&xmlns:tools="http://schemas.android.com/tools" ')
    .replace('INTERNET"', '$& tools:node="remove"');
  writeFileSync(join(project, 'app/AndroidManifest.xml'), struckEverywhere);
  patchAndroidProject(root);
  expect(read('app/AndroidManifest.xml').match(/<uses-permission[^>]*>/g)).toEqual([
    '<uses-permission android:name="android.permission.INTERNET"/>',
    '<uses-permission android:name="android.permission.VIBRATE"/>',
  ]);
  expect(read('app/src/release/AndroidManifest.xml').match(/<uses-permission[^>]*>/g)).toEqual([
    '<uses-permission android:name="android.permission.INTERNET" tools:node="remove"/>',
    '<uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" tools:node="remove"/>',
    '<uses-permission android:name="android.permission.ACCESS_WIFI_STATE" tools:node="remove"/>',
  ]);
});

it('sets the name, icon and version, and makes the launcher alone portrait', () => {
  const { root, project, read } = generated();
  patchAndroidProject(root);
  expect(read('app/AndroidManifest.xml').match(/<(application|activity) [^>]*>/g)).toEqual([
    '<application android:icon="@mipmap/icon" android:label="@string/game_name" android:usesCleartextTraffic="false">',
    '<activity android:name="example.Keyboard" android:screenOrientation="behind"/>',
    '<activity android:name="example.Game" android:label="@string/game_name" android:screenOrientation="portrait" android:exported="true">',
  ]);
  expect(read('app/build.gradle')).toMatch(new RegExp(`versionCode \\d{4,}\n {8}versionName "${version}"\n`));
  expect(existsSync(join(project, 'res/mipmap-xxxhdpi/icon.png'))).toBe(true);
});

it('changes nothing the second time', () => {
  const { root, project } = generated();
  patchAndroidProject(root);
  const once = readSite(project);
  patchAndroidProject(root);
  expect([...readSite(project)].filter(([file, content]) => String(content) !== String(once.get(file)))).toEqual([]);
});

it.each([
  ['app/build.gradle', 'android {}', 'has no versionCode'],
  ['app/AndroidManifest.xml', '<manifest><application/></manifest>', 'has no launcher activity'],
])('stops at a %s that it does not know, rather than ship it unpatched', (file, content, message) => {
  const { root, project } = generated();
  writeFileSync(join(project, file), content);
  expect(() => patchAndroidProject(root)).toThrow(message);
});

it('says so when Creator has generated no project', () => {
  expect(() => patchAndroidProject(newWorkshop().root)).toThrow(/Creator has not generated .*AndroidManifest\.xml/);
});

it('gives later versions higher codes', () => {
  expect(['0.1.0', '0.9.12', '0.10.0', '1.2.3-beta.4'].map(versionCodeOf)).toEqual([1000, 9012, 10_000, 1_002_003]);
});
