// Picks a code out of what a chat app has made of it. Signs and spaces are dropped; names, times and talk are letters
// and digits like the code's own, so stretches are left out on trial until a block's seal fits.
import { BLOCK_LENGTH, dataOf, HEAD, placeOf, TAIL } from './blocks';

/** A way to look for one block. */
interface Search {
  /** The most stretches to leave out. */
  gaps: number;
  /** Clutter mostly stands apart from the code, but may be stuck to it. */
  by: 'word' | 'letter';
  /** The most words or letters in a stretch that is left out. */
  reach: number;
  /** The most of them that are kept between two gaps. */
  span: number;
}

/** The cheapest first. */
const SEARCHES: readonly Search[] = [
  { gaps: 1, by: 'word', reach: 32, span: 0 },
  { gaps: 2, by: 'word', reach: 16, span: 1 },
  { gaps: 3, by: 'word', reach: 10, span: 1 },
  { gaps: 2, by: 'word', reach: 32, span: 2 },
  { gaps: 1, by: 'letter', reach: 64, span: 0 },
  { gaps: 1, by: 'word', reach: 2000, span: 0 },
  { gaps: 3, by: 'word', reach: 24, span: 2 },
  { gaps: 4, by: 'word', reach: 10, span: 1 },
  { gaps: 2, by: 'word', reach: 64, span: 4 },
  { gaps: 1, by: 'letter', reach: 1000, span: 0 },
];
/** So that no text can hold the game up. */
const MOST_TRIALS = { search: 60_000, text: 400_000 };
/** How far into a text to look for a part that has neither mark. */
const MOST_SCANNED = 20_000;

type Gathered = { data: string; cause?: undefined } | { data?: undefined; cause: 'cut_off' | 'damaged' };

interface Found {
  block: string;
  end: number;
}

function wordsOf(text: string): string[] {
  return text.match(/[0-9A-Za-z]+/g) ?? [];
}

/** A search takes in the last letter of the block before, which may have been clutter that happened to fit. */
function overlapOf(place: number): number {
  return place === 0 ? 0 : 1;
}

export function holdsMark(text: string): boolean {
  const letters = wordsOf(text).join('');
  return letters.includes(HEAD) || letters.includes(TAIL);
}

/** Whether a text with neither mark is a part of a code: the start of its head, or two blocks that follow each other. */
export function holdsPart(text: string): boolean {
  const letters = wordsOf(text).join('').slice(0, MOST_SCANNED);
  const placeAt = (at: number): number => placeOf(letters.slice(at, at + BLOCK_LENGTH));
  for (let at = 0; at < letters.length; at++) if (placeAt(at) + 1 === placeAt(at + BLOCK_LENGTH)) return true;
  return HEAD.startsWith(text.trim()) || TAIL.endsWith(text.trim());
}

export function gatherBlocks(text: string): Gathered {
  const sieve = new Sieve(wordsOf(text));
  let gathered: Gathered = { cause: 'cut_off' };
  // A reply may quote the start of the code above the code itself.
  for (const start of sieve.starts) if (gathered.data === undefined) gathered = sieve.gatherFrom(start);
  return gathered;
}

class Sieve {
  /** Where a head begins or, if none is whole, a word that could be the start of one. */
  readonly starts: number[] = [];
  private readonly letters: string;
  /** For each letter, where the next word begins. */
  private readonly nextWord: Int32Array;
  private trials = 0;
  private lastTrial = 0;

  constructor(words: readonly string[]) {
    const letters = words.join('');
    this.letters = letters;
    this.nextWord = new Int32Array(letters.length);
    for (let at = letters.indexOf(HEAD); at >= 0; at = letters.indexOf(HEAD, at + 1)) this.starts.push(at);
    const headIsTorn = this.starts.length === 0;
    let at = 0;
    for (const word of words) {
      if (headIsTorn && HEAD.startsWith(word)) this.starts.push(at);
      this.nextWord.fill(at + word.length, at, at + word.length);
      at += word.length;
    }
  }

  gatherFrom(start: number): Gathered {
    const parts: string[] = [];
    for (let at = start; ;) {
      const found = this.findBlock(parts.length, at);
      if (!found) {
        // With the next block just where it should be, letters were changed and none lost.
        const next = this.letters.slice(at + BLOCK_LENGTH, at + 2 * BLOCK_LENGTH);
        return { cause: placeOf(next) === parts.length + 1 ? 'damaged' : 'cut_off' };
      }
      parts.push(dataOf(found.block));
      if (found.block.endsWith(TAIL)) return { data: parts.join('') };
      at = found.end;
    }
  }

  private findBlock(place: number, at: number): Found | undefined {
    for (const search of SEARCHES) {
      this.lastTrial = Math.min(this.trials + MOST_TRIALS.search, MOST_TRIALS.text);
      const found = this.find(place, '', at - overlapOf(place), search.gaps, search);
      if (found) return found;
    }
  }

  /** The block for `place` that begins with `begun` and goes on at `at`. */
  private find(place: number, begun: string, at: number, gaps: number, search: Search): Found | undefined {
    const { letters } = this;
    const end = at + overlapOf(place) + BLOCK_LENGTH - begun.length;
    if (++this.trials > this.lastTrial || end > letters.length) return undefined;
    const block = (begun + letters.slice(at, end)).slice(-BLOCK_LENGTH);
    if (placeOf(block) === place) return { block, end };
    if (gaps === 0) return undefined;

    const after = (from: number): number => (search.by === 'word' ? this.nextWord[from] : from + 1);
    let cutsLeft = gaps === search.gaps ? Infinity : search.span;
    for (let cut = gaps === search.gaps ? at : after(at); cut < end && cutsLeft-- > 0; cut = after(cut)) {
      const kept = begun + letters.slice(at, cut);
      let resume = after(cut);
      for (let left = search.reach; left > 0 && resume < letters.length && this.trials < this.lastTrial; left--) {
        const found = this.find(place, kept, resume, gaps - 1, search);
        if (found) return found;
        resume = after(resume);
      }
    }
  }
}
