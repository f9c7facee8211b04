// An export: a save's text, deflated and spelt in letters and digits, which no app takes for markup or an emoticon.
import { deflateRaw, Inflate } from 'pako';
import { BLOCK_DATA, HEAD, readDigits, sealBlocks, TAIL, writeDigits } from './blocks';
import { gatherBlocks } from './clutter';

/** Five bytes are a number that a double holds, and seven digits spell it. */
const GROUP_BYTES = 5;
const GROUP_DIGITS = 7;
/** Deflating packs 1,032 bytes into one at best, so a slice cannot run far past the limit before it is stopped. */
const SLICE_BYTES = 256;

type Unpacked = { text: string; cause?: undefined } | { text?: undefined; cause: 'cut_off' | 'damaged' | 'too_large' };

export function packCode(text: string): string {
  const bytes = deflateRaw(text, { level: 9 });
  let data = HEAD;
  for (let at = 0; at < bytes.length || (data.length + TAIL.length) % BLOCK_DATA !== 0; at += GROUP_BYTES) {
    let group = 0;
    for (let byte = at; byte < at + GROUP_BYTES; byte++) group = group * 256 + (bytes[byte] ?? 0);
    data += writeDigits(group, GROUP_DIGITS);
  }
  return sealBlocks(data + TAIL);
}

/** The text of the code that lies in `pasted`, among whatever else. */
export function unpackCode(pasted: string, mostLength: number): Unpacked {
  const { data, cause } = gatherBlocks(pasted);
  return data === undefined ? { cause } : inflate(bytesOf(data.slice(HEAD.length, -TAIL.length)), mostLength);
}

function bytesOf(digits: string): Uint8Array {
  const bytes = new Uint8Array((digits.length / GROUP_DIGITS) * GROUP_BYTES);
  for (let index = 0; index * GROUP_DIGITS < digits.length; index++) {
    let group = readDigits(digits.slice(index * GROUP_DIGITS, (index + 1) * GROUP_DIGITS));
    for (let byte = GROUP_BYTES - 1; byte >= 0; byte--) {
      bytes[index * GROUP_BYTES + byte] = group % 256;
      group = Math.floor(group / 256);
    }
  }
  return bytes;
}

function inflate(bytes: Uint8Array, mostLength: number): Unpacked {
  const inflater = new Inflate({ raw: true, to: 'string' });
  let text = '';
  inflater.onData = (chunk): void => void (text += String(chunk));
  for (let at = 0; at < bytes.length && text.length <= mostLength; at += SLICE_BYTES) {
    if (!inflater.push(bytes.subarray(at, at + SLICE_BYTES))) break;
  }
  if (text.length > mostLength) return { cause: 'too_large' };
  return inflater.err || text === '' ? { cause: 'damaged' } : { text };
}
