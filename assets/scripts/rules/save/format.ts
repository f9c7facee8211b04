// A save as text: one line of JSON with a format version, a timestamp and a checksum.
import * as v from 'valibot';
import type { GameState } from '../state';
import { whole } from './fields';
import { fingerprint } from './hash';
import { migrate, OLDEST_VERSION, SAVE_VERSION } from './migrations';
import { admit, unknownSchema, type UnknownContent } from './unknown';

export const MAX_SAVE_LENGTH = 1_000_000;
const MAX_DEPTH = 32;

const GAME = 'westward-idle';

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

export function decodeSave(text: string): Decoded {
  if (text.length > MAX_SAVE_LENGTH) return { fault: { cause: 'too_large' } };
  // No value in a save holds white space, so all of it (a BOM too) came from wrapping, padding or an editor.
  const json = text.replace(/\s/g, '');
  if (json === '') return { fault: { cause: 'empty' } };
  if (isTooDeep(json)) return { fault: { cause: 'too_deep' } };

  const envelope = v.safeParse(envelopeSchema, parseJson(json));
  if (!envelope.success) return { fault: { cause: diagnose(json) } };
  const { checksum, ...content } = envelope.output;
  if (content.version > SAVE_VERSION) return { fault: { cause: 'newer_version', version: content.version } };
  if (checksum !== fingerprint(content)) return { fault: { cause: 'damaged' } };

  const parsed = v.safeParse(saveSchema, content, { abortEarly: true });
  if (!parsed.success) return { fault: { cause: 'invalid', field: v.getDotPath(parsed.issues[0]) ?? 'state' } };
  const { version, serial, savedAt, state, unknown } = parsed.output;
  const admitted = admit(migrate(state, version), unknown);
  if (admitted.fault) return admitted;
  return { save: { serial, savedAt, ...admitted }, version };
}

/** The time that a save claims, with no check of the rest. */
export function savedAtOf(text: string): number | undefined {
  const parsed = v.safeParse(v.pick(saveSchema, ['savedAt']), parseJson(text));
  return parsed.success ? parsed.output.savedAt : undefined;
}

function isTooDeep(json: string): boolean {
  let depth = 0;
  for (const bracket of json.match(/[[\]{}]/g) ?? []) {
    depth += bracket === '[' || bracket === '{' ? 1 : -1;
    if (depth > MAX_DEPTH) return true;
  }
  return false;
}

/** From the first brace to the last, so that a code fence or a greeting round a pasted save does no harm. */
function parseJson(json: string): unknown {
  try {
    return JSON.parse(json.slice(json.indexOf('{'), json.lastIndexOf('}') + 1));
  } catch {
    return undefined;
  }
}

/** A save begins with the game's name and ends with its checksum: which of the two is there tells what went wrong. */
function diagnose(json: string): 'not_a_save' | 'cut_off' | 'damaged' {
  const opening = `{"game":"${GAME}"`;
  if (!json.includes(opening) && !opening.startsWith(json)) return 'not_a_save';
  return /"checksum":[^}]{0,20}}/.test(json) ? 'damaged' : 'cut_off';
}
