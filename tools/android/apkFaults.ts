import { readFileSync, statSync } from 'node:fs';
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { run } from '../build/workshop';
import { LICENCES, NETWORK_PERMISSIONS, TARGET_SDK, VERSION_CODE, VERSION_NAME } from './app';

const STORED = 0;

/** What would stop an APK from installing, or is not as promised. No build tool complains of any of it. */
export function apkFaults(apk: string, id: string, env: NodeJS.ProcessEnv): string[] {
  const badging = run('aapt', ['dump', 'badging', apk], { env });
  const manifest = run('aapt', ['dump', 'xmltree', apk, 'AndroidManifest.xml'], { env });
  const launcher = manifest.split(/E: activity\b/).find((activity) => activity.includes('category.LAUNCHER')) ?? '';
  const expected = [
    `name='${id}'`,
    `versionCode='${VERSION_CODE}'`,
    `versionName='${VERSION_NAME}'`,
    `targetSdkVersion:'${TARGET_SDK}'`,
  ];
  const refused = badging.includes('application-debuggable') ? [] : NETWORK_PERMISSIONS;
  const entries = entriesOf(apk);
  const licencesSize = statSync(LICENCES).size;
  const faults = [
    ...expected.map((fact) => !badging.includes(fact) && `it lacks ${fact}`),
    ...refused.map((permission) => badging.includes(permission) && `it asks for ${permission}`),
    !/android:screenOrientation\S*=\(type 0x10\)0x1\b/.test(launcher) && 'its launcher activity is not portrait',
    // Android 12 refuses the first of these, and Android 11 the second.
    !/android:exported\S*=\(type 0x12\)0xffffffff/.test(launcher) && 'its launcher activity is not exported',
    entries.get('resources.arsc')?.compression !== STORED && 'its resources.arsc is compressed',
    // Known by its size, since Gradle renames resources, and leaves a stub of one that it strips.
    ![...entries.values()].some(({ originalSize }) => originalSize === licencesSize) && 'it lacks the licences',
  ];
  return faults.filter((fault) => fault !== false);
}

function entriesOf(apk: string): Map<string, UnzipFileInfo> {
  const entries = new Map<string, UnzipFileInfo>();
  // The filter is shown each entry's header. It refuses them all, so nothing is unpacked.
  unzipSync(readFileSync(apk), { filter: (entry) => !entries.set(entry.name, entry) });
  return entries;
}
