import crc32 from 'crc-32';
import stableStringify from 'fast-json-stable-stringify';
import type { GameState } from '../../core';

/** Eight hex digits that depend on a JSON value alone, and not on the order of its keys. */
export function fingerprint(value: unknown): string {
  return (crc32.str(stableStringify(value)) >>> 0).toString(16).padStart(8, '0');
}

export function stateHash(state: GameState): string {
  return fingerprint(state);
}
