// What Creator's build options and templates cannot say about the Android project that it generates.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOMParser, XMLSerializer } from '@xmldom/xmldom';
import { writeSite } from '../build/site';
import { LICENCES, NETWORK_PERMISSIONS, VERSION_CODE, VERSION_NAME } from './app';

const LABEL = '@string/game_name';
const TOOLS = 'xmlns:tools="http://schemas.android.com/tools"';

// Deleting a permission is not enough: the engine's library has a manifest too, which Gradle merges in.
// A debug build keeps them: it opens V8's inspector, and aborts if it has no network.
const RELEASE_MANIFEST = `<manifest xmlns:android="http://schemas.android.com/apk/res/android" ${TOOLS}>
${NETWORK_PERMISSIONS.map((name) => `  <uses-permission android:name="${name}" tools:node="remove"/>`).join('\n')}
</manifest>
`;

/** A release build strips each resource that no code names. */
const KEEP_LICENCES = `<resources ${TOOLS} tools:keep="@raw/licences"/>\n`;

/**
 * Gives native/engine/android the game's name, icon, version and licences, and portrait; and a release, no network.
 * Call it between Creator's build and make stages. Calling it again changes nothing.
 */
export function patchAndroidProject(root: string): void {
  const project = join(root, 'native/engine/android');
  edit(join(project, 'app/AndroidManifest.xml'), patchManifest);
  edit(join(project, 'app/build.gradle'), patchVersion);
  cpSync(join(root, 'tools/android/res'), join(project, 'res'), { recursive: true });
  const added = {
    'app/src/release/AndroidManifest.xml': RELEASE_MANIFEST,
    'res/raw/licences.txt': readFileSync(LICENCES),
    'res/raw/keep_licences.xml': KEEP_LICENCES,
  };
  writeSite(project, new Map(Object.entries(added)));
}

function edit(file: string, change: (text: string) => string): void {
  if (!existsSync(file)) throw new Error(`Creator has not generated ${file}.`);
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

function patchManifest(xml: string): string {
  const document = new DOMParser().parseFromString(xml, 'text/xml');
  const all = (tag: string, below: Document | Element = document): Element[] =>
    Array.from(below.getElementsByTagName(tag));
  const named = (name: string) => (element: Element) => element.getAttribute('android:name') === name;
  const [application] = all('application');
  const launcher = all('activity').find((activity) =>
    all('category', activity).some(named('android.intent.category.LAUNCHER')),
  );
  if (!launcher) throw new Error('The generated AndroidManifest.xml has no launcher activity.');

  // Creator writes this file only once, and a permission that is struck out here is gone from debug builds too.
  all('uses-permission').find(named('android.permission.INTERNET'))?.removeAttribute('tools:node');
  application.setAttribute('android:usesCleartextTraffic', 'false');
  application.setAttribute('android:icon', '@mipmap/icon');
  application.setAttribute('android:label', LABEL);
  launcher.setAttribute('android:label', LABEL);
  launcher.setAttribute('android:screenOrientation', 'portrait');
  launcher.setAttribute('android:exported', 'true');
  return new XMLSerializer().serializeToString(document);
}

function patchVersion(gradle: string): string {
  return Object.entries({ versionCode: VERSION_CODE, versionName: VERSION_NAME }).reduce((text, [field, value]) => {
    const line = new RegExp(`^([ \\t]*${field})\\b.*$`, 'm');
    if (!line.test(text)) throw new Error(`The generated build.gradle has no ${field}.`);
    return text.replace(line, `$1 ${JSON.stringify(value)}`);
  }, gradle);
}
