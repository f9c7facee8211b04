// A code is a row of blocks. Each holds a seal, which tells it from any other text and says where in the row it belongs.
import crc32 from 'crc-32';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const SEAL_LENGTH = 5;
/** All that five digits can spell. */
const SEALS = 916_132_832;

export const HEAD = 'WestwardIdleV1';
export const TAIL = 'EndOfWestward1';
export const BLOCK_DATA = 70;
export const BLOCK_LENGTH = BLOCK_DATA + SEAL_LENGTH;
/** In the middle, so that the code begins with its head and ends with its tail. */
const SEAL_AT = BLOCK_DATA / 2;

export function writeDigits(value: number, length: number): string {
  let digits = '';
  for (let left = value; digits.length < length; left = Math.floor(left / DIGITS.length)) {
    digits = DIGITS[left % DIGITS.length] + digits;
  }
  return digits;
}

export function readDigits(digits: string): number {
  let value = 0;
  for (let at = 0; at < digits.length; at++) value = value * DIGITS.length + DIGITS.indexOf(digits[at]);
  return value;
}

function sumOf(data: string): number {
  return (crc32.bstr(data) >>> 0) % SEALS;
}

/** `data` fills a whole number of blocks. */
export function sealBlocks(data: string): string {
  let code = '';
  for (let place = 0; place * BLOCK_DATA < data.length; place++) {
    const part = data.slice(place * BLOCK_DATA, (place + 1) * BLOCK_DATA);
    code += part.slice(0, SEAL_AT) + writeDigits((sumOf(part) + place) % SEALS, SEAL_LENGTH) + part.slice(SEAL_AT);
  }
  return code;
}

export function dataOf(block: string): string {
  return block.slice(0, SEAL_AT) + block.slice(SEAL_AT + SEAL_LENGTH);
}

/** The place in the row that a block's seal claims, from 0. Text that is no block claims one at random. */
export function placeOf(block: string): number {
  if (block.length < BLOCK_LENGTH) return NaN;
  return (readDigits(block.slice(SEAL_AT, SEAL_AT + SEAL_LENGTH)) + SEALS - sumOf(dataOf(block))) % SEALS;
}
