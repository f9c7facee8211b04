// A WebView writes its storage to disk seconds late, and loses it when it is reset or its database is damaged.
import type { Bridge } from './bridge';

const PREFIX = 'westward-idle.';
const SLOTS = [`${PREFIX}save.a`, `${PREFIX}save.b`];
const NO_SAVE = -1;

type Entries = Record<string, string>;

function serialOf(text: string): number {
  try {
    const { serial } = JSON.parse(text);
    return Number.isInteger(serial) ? serial : NO_SAVE;
  } catch {
    return NO_SAVE;
  }
}

const newestSerial = (entries: Entries): number => Math.max(...SLOTS.map((slot) => serialOf(entries[slot])));

const gamesOwn = (entries: Entries): Entries =>
  Object.fromEntries(Object.entries(entries).filter(([key]) => key.startsWith(PREFIX)));

/** Whichever has the newer save gives its entries to the other. What only one of them has, both get. */
function reconcile(android: Bridge): void {
  const kept = gamesOwn(JSON.parse(android.kept()));
  const stored = gamesOwn(localStorage);
  const merged = newestSerial(kept) > newestSerial(stored) ? { ...stored, ...kept } : { ...kept, ...stored };
  for (const [key, value] of Object.entries(merged)) {
    if (stored[key] !== value) localStorage.setItem(key, value);
    if (kept[key] !== value) android.keep(key, value);
  }
}

export function keepCopyOfStorage(android: Bridge): void {
  // If this throws, nothing more is copied, so a new game cannot replace a copy that could not be restored.
  reconcile(android);
  const { setItem, removeItem } = Storage.prototype;
  const copy = (storage: Storage, key: string, value: string | null): void => {
    if (storage === localStorage && key.startsWith(PREFIX)) android.keep(key, value);
  };
  Storage.prototype.setItem = function (key, value): void {
    setItem.call(this, key, value);
    copy(this, key, value);
  };
  Storage.prototype.removeItem = function (key): void {
    removeItem.call(this, key);
    copy(this, key, null);
  };
}
