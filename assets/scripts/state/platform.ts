// What `cc` lacks. This is the one module that may use the DOM, and only where `sys.isBrowser`.
import { assetManager, KeyCode, native, sys } from 'cc';

/** How long a host that can restore its own graphics is given to do so. */
const RESTORE_MS = 1500;

/** A native build on Android reports the back key as Backspace, unless a game pad is attached. */
export function isBackKey(key: KeyCode): boolean {
  return key === KeyCode.ESCAPE || key === KeyCode.MOBILE_BACK || (key === KeyCode.BACKSPACE && !sys.isBrowser);
}

/** A native build has no file picker: there, saves move by copy and paste. */
export function hasFiles(): boolean {
  return sys.isBrowser;
}

/** A browser may refuse, and has no clipboard at all on a plain http:// address. */
export async function copyText(text: string): Promise<void> {
  if (sys.isBrowser) await navigator.clipboard.writeText(text);
  else native.copyTextToClipboard(text);
}

export function downloadFile(name: string, text: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.click();
}

/** Reads no more than `mostBytes` of the file that the player chooses. `done` is not called if they choose none. */
export function pickFile(mostBytes: number, done: (text: Promise<string>) => void): void {
  const picker = document.createElement('input');
  picker.type = 'file';
  picker.onchange = (): void => {
    const file = picker.files?.[0];
    // A Blob has no `text` of its own before Safari 14.
    if (file) done(new Response(file.slice(0, mostBytes)).text());
  };
  picker.click();
}

/** The engine gives a font three seconds, and then calls it loaded: labels would be set in the system's face. */
export function awaitFontsInFull(): void {
  if (!sys.isBrowser) return;
  const loaded = new Set<string>();
  assetManager.downloader.register('.ttf', (url, _options, done) => {
    const family = `face_${url.replace(/\W/g, '_')}`;
    if (loaded.has(family)) return done(null, family);
    new FontFace(family, `url("${url}")`).load().then((face) => {
      document.fonts.add(face);
      loaded.add(family);
      done(null, family);
    }, done);
  });
}

/** Asks the browser not to clear the save when it runs short of room. */
export function askToPersist(): void {
  // There is none on a plain http:// address, nor before Safari 15.2.
  if (sys.isBrowser) void (navigator.storage as StorageManager | undefined)?.persist();
}

/** Safari, and so any browser on iOS, deletes a site's storage after seven days away, unless the site is installed. */
export function storageExpires(): boolean {
  if (!sys.isBrowser || !navigator.vendor.startsWith('Apple')) return false;
  return !(navigator as { standalone?: boolean }).standalone && !matchMedia('(display-mode: standalone)').matches;
}

/** A browser may take the WebGL context away, and the engine never draws again. */
export function reloadWhenGraphicsAreLost(save: () => void): void {
  if (!sys.isBrowser) return;
  const canvas = document.getElementById('GameCanvas');
  let isLost = false;
  canvas?.addEventListener('webglcontextrestored', () => (isLost = false));
  canvas?.addEventListener('webglcontextlost', () => {
    isLost = true;
    save();
    // A hidden page has no frames, so this waits for the player's return.
    requestAnimationFrame(() => setTimeout(() => isLost && location.reload(), RESTORE_MS));
  });
}

export function onUncaughtError(report: (message: string) => void): void {
  if (sys.isBrowser) {
    // An event with no error comes from a script of another origin, such as a browser extension's.
    window.addEventListener('error', (event) => event.error && report(event.message));
    return;
  }
  // The native script engine calls a global of this name.
  const __errorHandler = (_location: string, _line: number, message: string): void => report(message.trim());
  Object.assign(globalThis, { __errorHandler });
}
