import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import which from 'which';
import { missingCreator } from '../build/creator';
import { refuseIfMissing } from '../build/workshop';
import { TARGET_SDK } from './app';

// The first two are fixed by the Gradle project of Creator 3.8.4, whose Android plugin needs the third.
const BUILD_TOOLS = 'build-tools/34.0.0';
const CMAKE = 'cmake/3.22.1';
const JAVA_VERSION = '17';
const DEFAULT_NDK = 'ndk/23.1.7779620';
const PLATFORM = `platforms/android-${TARGET_SDK}`;
const DEBIAN_FRAMEWORK = '/usr/share/android-framework-res/framework-res.apk';

/** Each program that the WebView APK takes, and the Debian package that has it. */
const WRAPPER_TOOLS = {
  aapt: 'aapt',
  aapt2: 'aapt',
  smali: 'libsmali-java',
  zipalign: 'zipalign',
  apksigner: 'apksigner',
  keytool: 'default-jre-headless',
};

/** The environment for a build's programs: the SDK and the JDK first on its PATH, and no password. */
function toolEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { ANDROID_HOME, JAVA_HOME, PATH } = env;
  const folders = [ANDROID_HOME && join(ANDROID_HOME, BUILD_TOOLS), JAVA_HOME && join(JAVA_HOME, 'bin'), PATH];
  // Gradle's daemon logs its environment. Windows spells it Path, which would be a second entry.
  const rest = Object.entries(env).filter(([name]) => !/^(path|ANDROID_KEY\w*_PASSWORD)$/i.test(name));
  return { ...Object.fromEntries(rest), PATH: folders.filter(Boolean).join(delimiter) };
}

export function wrapperToolchain(given: NodeJS.ProcessEnv): { env: NodeJS.ProcessEnv; framework: string } {
  const env = toolEnvironment(given);
  const missing = Object.entries(WRAPPER_TOOLS)
    .filter(([program]) => !which.sync(program, { path: env.PATH, nothrow: true }))
    .map(([program, debianPackage]) => `${program}: on Debian, apt-get install ${debianPackage}`);
  const sdkFramework = env.ANDROID_HOME && join(env.ANDROID_HOME, PLATFORM, 'android.jar');
  const framework = sdkFramework && existsSync(sdkFramework) ? sdkFramework : DEBIAN_FRAMEWORK;
  if (!existsSync(framework)) missing.push(`${PLATFORM} in ANDROID_HOME: or apt-get install android-framework-res`);
  refuseIfMissing(missing);
  return { env, framework };
}

interface NativeToolchain {
  readonly env: NodeJS.ProcessEnv;
  /** Named as Creator's build options name them. */
  readonly paths: { sdkPath: string; ndkPath: string; javaHome: string };
}

export function nativeToolchain(env: NodeJS.ProcessEnv): NativeToolchain {
  const { ANDROID_HOME: sdkPath = '', ANDROID_NDK_HOME, JAVA_HOME: javaHome = '' } = env;
  const parts = [PLATFORM, BUILD_TOOLS, CMAKE, ...(ANDROID_NDK_HOME ? [] : [DEFAULT_NDK])];
  const missingNdk = ANDROID_NDK_HOME && !existsSync(join(ANDROID_NDK_HOME, 'source.properties'));
  refuseIfMissing([
    ...missingCreator(env),
    ...missingFromSdk(sdkPath, parts),
    ...(missingNdk ? [`the NDK: ANDROID_NDK_HOME is ${ANDROID_NDK_HOME}, which holds none`] : []),
    ...missingJava(javaHome),
  ]);
  const ndkPath = ANDROID_NDK_HOME || join(sdkPath, DEFAULT_NDK);
  return { env: toolEnvironment(env), paths: { sdkPath, ndkPath, javaHome } };
}

function missingFromSdk(sdkPath: string, parts: readonly string[]): string[] {
  if (!existsSync(sdkPath)) return [`the Android SDK: set ANDROID_HOME to one with ${parts.join(', ')}`];
  return parts
    .filter((part) => !existsSync(join(sdkPath, part)))
    .map((part) => `${part} in ${sdkPath}: sdkmanager "${part.replace('/', ';')}"`);
}

function missingJava(javaHome: string): string[] {
  const release = join(javaHome, 'release');
  const version = javaHome && existsSync(release) && /JAVA_VERSION="(\d+)/.exec(readFileSync(release, 'utf8'))?.[1];
  if (version === JAVA_VERSION) return [];
  return [`Java ${JAVA_VERSION}: ${version ? `JAVA_HOME is Java ${version}` : 'set JAVA_HOME to its JDK'}`];
}
