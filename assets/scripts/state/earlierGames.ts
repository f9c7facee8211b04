import * as v from 'valibot';
import { decodeSave, type Save } from '../rules';
import { continues } from './progress';
import { readStored, writeStored } from './storage';

const KEYS = [1, 2, 3, 4, 5, 6].map((place) => `backup.earlier.${String(place)}`);
/** Play is counted in writes, which no clock can skew. This is an hour of autosaves. */
const WRITES_AN_HOUR = 360;

interface Place {
  key: string;
  text: string;
  save: Save | undefined;
  /** How often the game was saved on this device. */
  writes: number;
}

function readPlace(key: string): Place {
  const text = readStored(key) ?? '';
  const count = v.fallback(v.pipe(v.string(), v.transform(Number), v.safeInteger()), 0);
  return { key, text, save: decodeSave(text).save, writes: v.parse(count, readStored(`${key}.writes`)) };
}

function hoursOf(writes: number): number {
  return Math.floor(writes / WRITES_AN_HOUR);
}

export function earlierGames(): { text: string; save: Save }[] {
  return KEYS.map(readPlace).flatMap(({ text, save }) => (save ? [{ text, save }] : []));
}

/**
 * Keeps a game that is being replaced, each different game once. With no place free, the one played least on this device
 * makes way, so other people's saves, however far on, never push out the player's own. False if storage refused it.
 */
export function keepEarlierGame(text: string, { state }: Save, writes: number): boolean {
  const places = KEYS.map(readPlace);
  const fill = (key: string, kept: string, allWrites: number): boolean =>
    writeStored(key, kept) && writeStored(`${key}.writes`, String(allWrites));

  for (const place of places) {
    if (place.save && continues(state, place.save.state)) return fill(place.key, text, place.writes + writes);
    if (place.save && continues(place.save.state, state)) return true;
  }
  const free = places.find(({ save }) => !save);
  if (free) return fill(free.key, text, writes);
  // Of equals the last goes, so that the first game on the device stays.
  const least = places.reduce((a, b) => (hoursOf(a.writes) < hoursOf(b.writes) ? a : b));
  return hoursOf(writes) < hoursOf(least.writes) || fill(least.key, text, writes);
}
