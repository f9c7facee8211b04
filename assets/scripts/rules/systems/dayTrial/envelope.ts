// The outside of a result's code: a head, the contents, a seal and a tail. Every version must keep this much, so that
// it can tell another version's code from a damaged one. Case, signs and spaces mean nothing in it.
import crc32 from 'crc-32';

const HEAD = 'WWTRIAL';
const TAIL = 'WWEND';
const RADIX = 36;
export const SUM_LENGTH = 7;
/** Of what stands between a head and a tail, with any names and times that a chat has put there. */
const MOST_BETWEEN = 200;
/** So that no text can hold the game up. */
const MOST_TRIED = { heads: 10, lines: 4 };

export type Opened =
  { contents: string; fault?: undefined } | { contents?: undefined; fault: 'not_a_code' | 'cut_off' | 'edited' };

export function writeDigits(value: number, length = 1): string {
  return value.toString(RADIX).toUpperCase().padStart(length, '0');
}

export function readDigits(digits: string): number {
  return parseInt(digits, RADIX);
}

export function sumOf(text: string): string {
  return writeDigits(crc32.bstr(text) >>> 0, SUM_LENGTH);
}

export function seal(fields: readonly string[]): string {
  return [HEAD, ...fields, sumOf(fields.join('')), TAIL].join('-');
}

function unseal(sealed: string): string | undefined {
  const contents = sealed.slice(0, -SUM_LENGTH);
  return contents !== '' && sumOf(contents) === sealed.slice(-SUM_LENGTH) ? contents : undefined;
}

/** As it stands, and then without each run of whole words that begins a line: the name and time over a message. */
function readingsOf(between: string): string[] {
  const readings = [between];
  const lines = between.split('\n');
  for (let line = 1; line < Math.min(lines.length, MOST_TRIED.lines); line++) {
    const before = lines.slice(0, line).join('');
    const after = lines.slice(line).join(' ').split(' ');
    for (let dropped = 1; dropped < after.length; dropped++) readings.push(before + after.slice(dropped).join(''));
  }
  return readings.map((reading) => reading.replace(/\s/g, ''));
}

/** Letters and digits, with one space or line break wherever anything else stood. */
function tidy(text: string): string {
  // A Chinese keyboard can turn letters into their full-width forms.
  const narrow = text.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
  return narrow.replace(/[^0-9A-Za-z]+/g, (gap) => (/[\r\n]/.test(gap) ? '\n' : ' ')).toUpperCase();
}

/** A line may break anywhere in a mark. */
function patternOf(mark: string): RegExp {
  return new RegExp(mark.split('').join('\\s?'));
}

/** The first whole code in a text. `length` is what this version's contents have: it tells a cut from an edit. */
export function open(text: string, length: number): Opened {
  const tidied = tidy(text);
  const afterHeads = tidied.split(patternOf(HEAD), MOST_TRIED.heads + 1).slice(1);
  const betweens = afterHeads.flatMap((rest) => {
    const end = rest.search(patternOf(TAIL));
    return end >= 0 && end <= MOST_BETWEEN ? rest.slice(0, end) : [];
  });
  for (const reading of betweens.flatMap(readingsOf)) {
    const contents = unseal(reading);
    if (contents) return { contents };
  }
  if (betweens.some((between) => between.replace(/\s/g, '').length >= length + SUM_LENGTH)) return { fault: 'edited' };
  return { fault: afterHeads.length > 0 || patternOf(TAIL).test(tidied) ? 'cut_off' : 'not_a_code' };
}
