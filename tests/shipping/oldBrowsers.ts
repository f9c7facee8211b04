// What WebView 80 or Safari 14.1 lacks, by MDN's tables.
import compat from '@mdn/browser-compat-data';
import { parse } from 'acorn';

const OLDEST = { webview_android: 80, safari: 14.1, safari_ios: 14.5 };
/** The built-ins whose new methods have names that the game and its libraries do not use for their own. */
const PLAIN_BUILTINS = ['Array', 'String', 'Object', 'Promise', 'Map', 'Set', 'Math', 'Number', 'JSON', 'RegExp'];

const versionOf = (text: unknown) => parseFloat(String(text).replace('≤', ''));

function isEverywhere({ __compat: { support } }) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [support[browser]].flat().some(({ version_added, version_removed, prefix, alternative_name, flags }) => {
      const isPlain = !prefix && !alternative_name && !flags;
      return isPlain && versionOf(version_added) <= oldest && !(versionOf(version_removed) <= oldest);
    }),
  );
}

/** Each is a global's name, or an interface's and its member's. */
export const NEWER_APIS: string[][] = Object.entries({ ...compat.api, ...compat.javascript.builtins }).flatMap(
  ([name, feature]) => {
    if (!isEverywhere(feature)) return [[name]];
    const members = Object.keys(feature).filter((key) => feature[key].__compat && !isEverywhere(feature[key]));
    return members.map((member) => [name, member.replace(/_static$/, '')]);
  },
);

/** Runs in the page. */
export function removeApis(apis: string[][]) {
  for (const [name, member] of apis) {
    // Playwright's own script needs these two.
    if (/^Big(Int|Uint)64Array$/.test(name)) continue;
    if (!member) Reflect.deleteProperty(window, name);
    else if (name === 'Window') Reflect.deleteProperty(window, member);
    else for (const owner of [window[name], window[name]?.prototype]) if (owner) Reflect.deleteProperty(owner, member);
  }
  // Safari has only WebGL 1 before 15.
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return type === 'webgl2' ? null : getContext.call(this, type, options);
  };
}

const NEWER_METHODS = new Set(NEWER_APIS.filter(([name]) => PLAIN_BUILTINS.includes(name)).map(([, member]) => member));

/** What in a script they could not run, even on a path that no test takes. Newer syntax throws. */
export function tooNewIn(script: string): string[] {
  parse(script, { ecmaVersion: 2020, sourceType: 'module' });
  // The game's own `pictures.at` takes two arguments.
  const calls = script.matchAll(/\.(?!at\([^,()]*,)(\w+)\(/g);
  const methods = Array.from(calls, ([, name]) => name).filter((name) => NEWER_METHODS.has(name));
  return [...methods, ...(script.match(/\(\?<[=!]/g) ?? [])];
}
