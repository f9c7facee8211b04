// Creator, Gradle and the SDK are fakes. The programs that link, align and sign are real.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import profile from '../../profiles/build/android.json';
import { buildNativeApk } from '../../tools/android/nativeApk';
import { readSite, writeSite } from '../../tools/build/site';
import { run } from '../../tools/build/workshop';
import { FAKE_CREATOR, newWorkshop, SCRATCH } from '../shipping/workshop';
import { describeWithAndroidTools } from './androidTools';

const SDK_PARTS = ['platforms/android-34', 'build-tools/34.0.0', 'cmake/3.22.1', 'ndk/23.1.7779620'];
const PASSWORD = 'a $ecret "staff"';
const KEY = {
  ANDROID_KEYSTORE: join(SCRATCH, 'release.p12'),
  ANDROID_KEY_ALIAS: 'pilgrim',
  ANDROID_KEYSTORE_PASSWORD: PASSWORD,
};

function withToolchain(variables: NodeJS.ProcessEnv = {}, java = '17.0.9') {
  const workshop = newWorkshop();
  const [sdk, jdk] = ['sdk', 'jdk'].map((name) => join(workshop.env.NOTES, name));
  writeSite(sdk, new Map(SDK_PARTS.map((part) => [`${part}/source.properties`, ''])));
  writeSite(jdk, new Map([['release', `JAVA_VERSION="${java}"`]]));
  const env = { ...workshop.env, COCOS_CREATOR: FAKE_CREATOR, ANDROID_HOME: sdk, JAVA_HOME: jdk, ...variables };
  return { ...workshop, env, sdk, jdk };
}

it('names all that is missing at once', () => {
  expect(() => buildNativeApk(newWorkshop({ COCOS_CREATOR: SCRATCH }))).toThrow(
    [
      `Cocos Creator: COCOS_CREATOR is ${SCRATCH}, which is not a program`,
      `the Android SDK: set ANDROID_HOME to one with ${SDK_PARTS.join(', ')}`,
      'Java 17: set JAVA_HOME to its JDK',
    ].join('\n  - '),
  );
});

it.each(['platforms;android-34', 'build-tools;34.0.0', 'cmake;3.22.1', 'ndk;23.1.7779620'])(
  'says how to install %s, and does not start Creator without it',
  (name) => {
    const workshop = withToolchain();
    rmSync(join(workshop.sdk, ...name.split(';')), { recursive: true });
    expect(() => buildNativeApk(workshop)).toThrow(new RegExp(`^Missing.*\n.*sdkmanager "${name}"$`));
    expect(existsSync(join(workshop.root, 'build'))).toBe(false);
  },
);

it('refuses another Java, and an NDK folder that holds none', () => {
  expect(() => buildNativeApk(withToolchain({ ANDROID_NDK_HOME: SCRATCH }, '21.0.1'))).toThrow(
    `the NDK: ANDROID_NDK_HOME is ${SCRATCH}, which holds none\n  - Java 17: JAVA_HOME is Java 21`,
  );
});

it.each([
  [{ ANDROID_KEYSTORE: __filename }, 'ANDROID_KEY_ALIAS\n  - ANDROID_KEYSTORE_PASSWORD'],
  [{ ...KEY, ANDROID_KEYSTORE: '/no/key' }, 'the keystore: ANDROID_KEYSTORE is /no/key'],
  [{ ...KEY, ANDROID_KEYSTORE: '' }, 'the keystore: ANDROID_KEYSTORE is not set'],
])('does not fall back on the debug key when a key is half given: %#', (variables, message) => {
  expect(() => buildNativeApk(withToolchain(variables))).toThrow(message);
});

it.each([
  [{ CREATOR_ENDS: '34' }, 'Creator ended with 34'],
  [{ GRADLE_EXIT: '1' }, 'gradlew ended with 1.'],
  [{ GRADLE_EXIT: '0' }, 'Gradle reported success, but wrote no'],
])('fails with %o', (variables, message) => {
  expect(() => buildNativeApk(withToolchain({ ...KEY, ANDROID_KEYSTORE: __filename, ...variables }))).toThrow(message);
});

describeWithAndroidTools('with a release key', () => {
  it('goes from the profile to a patched APK signed with that key, and leaves the password nowhere', () => {
    const workshop = withToolchain(KEY);
    const { root, env, sdk, jdk, note } = workshop;
    const store = ['-keystore', KEY.ANDROID_KEYSTORE, '-storepass', PASSWORD, '-alias', 'pilgrim'];
    run('keytool', ['-genkeypair', ...store, '-keyalg', 'RSA', '-dname', 'CN=Tripitaka'], { env });
    const apk = buildNativeApk(workshop);

    expect(apk).toBe(join(root, 'build/apk/westward-idle-native.apk'));
    expect(run('apksigner', ['verify', '--print-certs', apk], { env })).toContain('CN=Tripitaka');
    expect(run('aapt', ['dump', 'permissions', apk], { env }).match(/permission\.\w+/g)).toEqual([
      'permission.VIBRATE',
    ]);
    expect(strFromU8(unzipSync(readFileSync(apk))['res/raw/licences.txt'])).toContain('==== valibot ====');
    const paths = { sdkPath: sdk, ndkPath: join(sdk, 'ndk/23.1.7779620'), javaHome: jdk };
    const android = { ...profile.packages.android, ...paths, apiLevel: 34, useDebugKeystore: true };
    expect(JSON.parse(note('config.json'))).toEqual({ ...profile, packages: { android } });
    expect(note('gradle.txt').split('\n')[0]).toBe('westward-idle:assembleRelease');
    // The project, and the arguments and environment of each fake program.
    const leaks = [...readSite(env.NOTES)].filter(([, content]) => String(content).includes('$ecret'));
    expect(leaks.map(([file]) => file)).toEqual([]);
  });
});

describeWithAndroidTools('a debug build', () => {
  afterEach(() => jest.restoreAllMocks());

  it("keeps the permission without which V8's inspector aborts it at launch", () => {
    jest.replaceProperty(profile, 'debug', true);
    const workshop = withToolchain();
    const apk = buildNativeApk(workshop);
    expect(run('aapt', ['dump', 'permissions', apk], workshop)).toContain('android.permission.INTERNET');
  });
});
