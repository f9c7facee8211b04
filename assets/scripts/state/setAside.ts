// Saves that could not be read. Each has a key of its own, and is never overwritten.
import { readStored, writeStored } from './storage';

function keyOf(index: number): string {
  return `set-aside.${String(index + 1)}`;
}

export function textsSetAside(): string[] {
  const texts: string[] = [];
  for (let text = readStored(keyOf(0)); text !== undefined; text = readStored(keyOf(texts.length))) texts.push(text);
  return texts;
}

/** Whether it is stored. */
export function setAside(text: string): boolean {
  const texts = textsSetAside();
  return texts.includes(text) || writeStored(keyOf(texts.length), text);
}
