import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { version } from '../../package.json';
import { apkFaults } from '../../tools/android/apkFaults';
import { finishApk } from '../../tools/android/finishApk';
import { signingKey } from '../../tools/android/signing';
import { buildWrapperApk } from '../../tools/android/wrapperApk';
import { run } from '../../tools/build/workshop';
import { newWorkshop, SCRATCH } from '../shipping/workshop';
import { describeWithAndroidTools } from './androidTools';

const ID = 'com.westwardidle.game.webview';
const WRAPPER = join(__dirname, '../../tools/android/wrapper');
const SITE = new Map([
  ['index.html', '<head></head>'],
  ['code/game.js', 'script'],
  ['西.png', 'pixels'],
]);
const OPENING = [
  'scripts true',
  'storage true',
  'window.android',
  'load https://appassets.androidplatform.net/index.html',
];

it('names each missing program with its package, before it builds the game', async () => {
  const makeSite = jest.fn();
  await expect(buildWrapperApk(newWorkshop({ PATH: SCRATCH }), makeSite)).rejects.toThrow(
    /aapt: .* aapt\n.*aapt2: .*\n.*smali: .* libsmali-java\n.*zipalign: .*\n.*apksigner: .*\n.*keytool: /,
  );
  expect(makeSite).not.toHaveBeenCalled();
});

it('shows the page exactly the methods that the page declares', () => {
  const names = (file: string, pattern: RegExp) =>
    Array.from(readFileSync(join(WRAPPER, file), 'utf8').matchAll(pattern), ([, name]) => name);
  const marked = /\.method public (\w+).*\n.*\n.*\.annotation runtime Landroid\/webkit\/JavascriptInterface;/g;
  const methods = ['keep', 'kept', 'copyText', 'pick', 'takeAnswer', 'writePicked', 'readPicked', 'toast', 'quit'];
  expect(names('smali/GameActivity.smali', marked)).toEqual(methods);
  expect(names('page/bridge.ts', /^ {2}(\w+)\(/gm)).toEqual(methods);
});

describeWithAndroidTools('the WebView APK', () => {
  const workshop = newWorkshop();
  const tool = (program: string, ...args: string[]) =>
    run(program, args, { env: { ...workshop.env, PYTHON: '/usr/bin/python3' }, cwd: SCRATCH });
  let apk: string;

  beforeAll(async () => {
    apk = await buildWrapperApk(workshop, async () => SITE);
  });

  it('is signed and aligned, with its id, version, names and icon, target SDK 34 and no permission', () => {
    expect(tool('apksigner', 'verify', '--print-certs', apk)).toContain('CN=Android Debug');
    expect(tool('zipalign', '-c', '-v', '4', apk)).toContain('Verification succes');
    const badging = tool('aapt', 'dump', 'badging', apk);
    expect(badging).toMatch(new RegExp(`^package: name='${ID}' versionCode='\\d+' versionName='${version}'`));
    expect(badging).toContain("targetSdkVersion:'34'");
    expect(badging).toContain("application-label-zh:'西行闲记'");
    expect(badging).toContain("label='Westward Idle' icon='res/mipmap-anydpi-v26/icon.xml'");
    expect(badging).toContain("launchable-activity: name='com.westwardidle.wrapper.GameActivity'");
    expect(badging).not.toContain('permission');
    const page = unzipSync(readFileSync(apk))['assets/index.html'];
    expect(Buffer.from(page).toString()).toBe('<head><script src="wrapper.js"></script>\n</head>');
  });

  it('is refused once it has been zipped again, which compresses resources.arsc', () => {
    const rezipped = join(SCRATCH, 'rezipped.apk');
    writeFileSync(rezipped, zipSync(unzipSync(readFileSync(apk))));
    const other = newWorkshop();
    expect(() => finishApk(other, rezipped, 'webview', signingKey(other.env, other.env))).toThrow(
      'The APK is unfit: its resources.arsc is compressed.',
    );
    expect(existsSync(join(other.root, 'build'))).toBe(false);
  });

  it.each([
    ['android:exported="true"', '', 'its launcher activity is not exported'],
    ['exported="true"', 'exported="false"', 'its launcher activity is not exported'],
    ['"portrait"', '"landscape"', 'its launcher activity is not portrait'],
    [
      '<application',
      '<uses-permission android:name="android.permission.INTERNET" /><application',
      'it asks for android.permission.INTERNET',
    ],
  ])('is found at fault when %s in its manifest becomes "%s"', (from, to, fault) => {
    const manifest = readFileSync(join(WRAPPER, 'AndroidManifest.xml'), 'utf8').replace(from, to);
    writeFileSync(join(SCRATCH, 'AndroidManifest.xml'), manifest);
    const framework = '/usr/share/android-framework-res/framework-res.apk';
    tool('aapt2', 'compile', '--dir', join(WRAPPER, '../res'), '-o', 'res.zip');
    tool('aapt2', 'link', '-o', 'planted.apk', '-I', framework, '--manifest', 'AndroidManifest.xml', 'res.zip');
    expect(apkFaults(join(SCRATCH, 'planted.apk'), ID, workshop.env)).toEqual([
      `it lacks name='${ID}'`,
      expect.stringContaining('it lacks versionCode='),
      `it lacks versionName='${version}'`,
      "it lacks targetSdkVersion:'34'",
      fault,
      'it lacks the licences',
    ]);
  });

  // The assembler checks no names or types. A JVM checks both, on the APK's own code turned back into classes.
  describe('in a JVM, against fake Android classes', () => {
    let seen: Record<string, string[]>;

    beforeAll(() => {
      const sources = readdirSync(join(__dirname, 'jvm'), { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.java'))
        .map((file) => join(__dirname, 'jvm', file));
      tool('enjarify', '-o', 'app.jar', apk);
      tool('javac', '-encoding', 'UTF-8', '-cp', 'app.jar', '-d', 'fakes', ...sources);
      const options = ['-Dfile.encoding=UTF-8', '-Dstdout.encoding=UTF-8', '-cp', `app.jar${delimiter}fakes`];
      const parts = tool('java', ...options, 'android.app.Visit', apk, 'document').split(/^# /m);
      seen = Object.fromEntries(parts.map((part) => part.trim().split('\n')).map(([name, ...lines]) => [name, lines]));
    });

    it('opens the page with scripts, storage and the bridge, at the origin that holds the save', () => {
      expect(seen.start).toEqual(['super.onCreate', 'super.onResume', ...OPENING]);
    });

    it('answers requests from its assets, and fails those that it has no file for', () => {
      expect(seen.requests).toEqual([
        'text/html <head>',
        'text/javascript script',
        'image/png pixels',
        'fails',
        'fails',
      ]);
    });

    it('leaves the back button to the page, and finishes only when asked', () => {
      expect(seen.back).toEqual([
        "dispatchEvent(new Event('android-back', {cancelable: true})) && android.quit()",
        'finish',
      ]);
    });

    it('hides, shows and destroys the page with the activity', () => {
      expect(seen.lifecycle).toEqual([
        'page hidden',
        'super.onPause',
        'super.onResume',
        'page shown',
        'page destroyed',
        'super.onDestroy',
      ]);
    });

    it('outlives its renderer, and opens a new page at once or when the player returns', () => {
      expect(seen['renderer gone in sight']).toEqual(['page destroyed', ...OPENING, 'app lives']);
      expect(seen['renderer gone out of sight']).toEqual([
        'page hidden',
        'super.onPause',
        'page destroyed',
        'app lives',
        'super.onResume',
        ...OPENING,
      ]);
    });

    it("keeps the picker's answer for the next page, when Android ended the app behind it", () => {
      expect(seen['answer after restart']).toEqual(['picked', 'late']);
    });

    it('copies text and shows a notice', () => {
      expect(seen.text).toEqual(['clipboard 存档', 'toast 好']);
    });

    it('reports a cancelled picker too, replaces a document whole, and reads no more than it is asked for', () => {
      expect(seen.files).toEqual([
        'CREATE category=android.intent.category.OPENABLE type=a/b android.intent.extra.TITLE=save.json',
        "dispatchEvent(new Event('android-answered'))",
        'cancelled, then null',
        "dispatchEvent(new Event('android-answered'))",
        '9 bytes',
        '西行|{}',
        '20000 characters',
        '[]',
      ]);
    });

    it('has what was kept, less what was removed, after a restart', () => {
      expect(seen.copy).toEqual(['JSON of {b=2}']);
    });
  });
});
