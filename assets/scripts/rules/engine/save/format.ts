// A save as text: one line of JSON with a format version, a timestamp and a checksum, or that line packed as a code.
import * as v from 'valibot';
import { whole, type GameState } from '../../core';
import { holdsMark, holdsPart } from './clutter';
import { packCode, unpackCode } from './code';
import { fingerprint } from './hash';
import { diagnose, GAME, isTooDeep, parseJson, tidy, withoutSurroundings } from './json';
import { migrate, OLDEST_VERSION, SAVE_VERSION } from './migrations';
import type { OldState } from './migrations/oldState';
import { admit, unknownSchema, type Admission, type UnknownContent } from './unknown';

export const MAX_SAVE_LENGTH = 1_000_000;

export interface Save {
  /** Counts writes. It tells the newer of two saves, which a clock that was set back cannot. */
  serial: number;
  /** The moment on the wall clock, in Unix milliseconds, up to which the state has been played. */
  savedAt: number;
  state: GameState;
  /** Content that this version does not know. Whoever writes the save again must pass it on. */
  unknown?: UnknownContent[];
}

export type SaveFault =
  | { cause: 'empty' | 'too_large' | 'too_deep' | 'not_a_save' | 'cut_off' | 'damaged' }
  | { cause: 'newer_version'; version: number }
  | { cause: 'unknown_content'; id: string }
  | { cause: 'invalid'; field: string };

export type Decoded = { save: Save; version: number; fault?: undefined } | { save?: undefined; fault: SaveFault };

/** All that every version of the format must keep, so that an older game knows to leave a newer save alone. */
const envelopeSchema = v.looseObject({ game: v.literal(GAME), version: whole });
const saveSchema = v.object({
  version: v.pipe(whole, v.minValue(OLDEST_VERSION)),
  serial: whole,
  savedAt: v.pipe(v.number(), v.safeInteger()),
  state: v.looseObject({}),
  unknown: v.optional(v.array(unknownSchema), []),
});

export function encodeSave({ serial, savedAt, state, unknown }: Save): string {
  const content = {
    game: GAME,
    version: SAVE_VERSION,
    serial,
    savedAt,
    state,
    unknown: unknown?.length ? unknown : undefined,
  };
  return JSON.stringify({ ...content, checksum: fingerprint(content) });
}

/** The code that the game's Export gives. */
export function exportSave(save: Save): string {
  return packCode(encodeSave(save));
}

/** Reads a code or a slot's JSON. It never throws. */
export function decodeSave(text: string): Decoded {
  if (text.length > MAX_SAVE_LENGTH) return { fault: { cause: 'too_large' } };
  const decoded = decodeJson(text);
  if (decoded.save || !(holdsMark(text) || (decoded.fault.cause === 'not_a_save' && holdsPart(text)))) return decoded;
  const unpacked = unpackCode(text, MAX_SAVE_LENGTH);
  return unpacked.text === undefined ? { fault: { cause: unpacked.cause } } : decodeJson(unpacked.text);
}

function decodeJson(text: string): Decoded {
  const json = tidy(text);
  if (json === '') return { fault: { cause: 'empty' } };
  const body = withoutSurroundings(json);
  if (isTooDeep(body)) return { fault: { cause: 'too_deep' } };

  const envelope = v.safeParse(envelopeSchema, parseJson(body));
  if (!envelope.success) return { fault: { cause: diagnose(json) } };
  const { checksum, ...content } = envelope.output;
  if (content.version > SAVE_VERSION) return { fault: { cause: 'newer_version', version: content.version } };
  if (checksum !== fingerprint(content)) return { fault: { cause: 'damaged' } };

  const parsed = v.safeParse(saveSchema, content, { abortEarly: true });
  if (!parsed.success) return { fault: { cause: 'invalid', field: v.getDotPath(parsed.issues[0]) ?? 'state' } };
  const { version, serial, savedAt, state, unknown } = parsed.output;
  const admitted = bringUpToDate(state, version, unknown);
  if (admitted.fault) return admitted;
  return { save: { serial, savedAt, ...admitted }, version };
}

/** Migrating and putting by both come before the schema has passed the state, so a misshapen one can trip them. */
function bringUpToDate(state: OldState, version: number, unknown: UnknownContent[]): Admission {
  try {
    return admit(migrate(state, version), unknown);
  } catch {
    return { fault: { cause: 'invalid', field: 'state' } };
  }
}

/** The time that a save claims, with no check of the rest. */
export function savedAtOf(text: string): number | undefined {
  const parsed = v.safeParse(v.pick(saveSchema, ['savedAt']), parseJson(text));
  return parsed.success ? parsed.output.savedAt : undefined;
}
