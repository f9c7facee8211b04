import { sys } from 'cc';

const PREFIX = 'westward-idle.';

export function readStored(key: string): string | undefined {
  // An absent key gives null, and blocked web storage gives undefined.
  return (sys.localStorage.getItem(PREFIX + key) as string | null | undefined) ?? undefined;
}

/** Whether the text is really stored: a full store throws, and a blocked one drops the write without a word. */
export function writeStored(key: string, text: string): boolean {
  try {
    sys.localStorage.setItem(PREFIX + key, text);
  } catch {
    return false;
  }
  return readStored(key) === text;
}
