// The engine breaks a line anywhere but inside a run of letters and digits, and knows no word joiner.
// So where it might tear "×3", "+5%" or "1.2万" apart, the lines are broken here instead.
import { widthEm } from './widths';

const TAGS = '(?:<[^>]*>)*';
const HAN = '[\\u4e00-\\u9fff]';
/** With its sign, and its unit: letters, or a Chinese word. */
const FIGURE = `[+×−-]?${TAGS}\\d+(?:[.,/-]\\d+)*${TAGS}(?:[a-zA-Z%/]+|小时|分钟|${HAN})?`;
const WORD = "[a-zA-Z&][\\w'&;-]*";
const OPENING = '(?:[(（“《]|"(?=\\w))?';
const CLOSING = '(?:</[^>]*>|[!,.:;?)、。，！？：；）”》]|"(?!\\w))*';
/** A count or a bonus stays with its name, or with the end of a long one. */
const NAMED = `(?:[A-Z]${WORD} )?(?:${WORD}|${HAN}{1,5}) ?(?=[+×−]|-\\d)${FIGURE}`;
/** What no line may end inside. */
const PIECES = new RegExp(`${OPENING}${TAGS}(?:${NAMED}|${FIGURE}|${WORD}|[^<])${CLOSING} *|<(?:[^>]*>)?`, 'g');

/**
 * The engine keeps "4s" and "10%" whole by itself, though a mark after the latter takes the % along.
 * It will also leave an opening quote at the end of a line.
 */
const FRAGILE = new RegExp(`(?:[+×−]|\\B-)\\d|\\d(?:[.,/-]\\d|%[^\\s]|${HAN})|\\s"\\w|.“`);

function fill(paragraph: string, roomEm: number): string[] {
  const lines: string[] = [];
  let usedEm = Infinity;
  for (const piece of paragraph.match(PIECES) ?? []) {
    if (usedEm + widthEm(piece.trim()) > roomEm) {
      lines.push('');
      usedEm = 0;
    }
    lines[lines.length - 1] += piece;
    usedEm += widthEm(piece);
  }
  return lines;
}

export function countLines(text: string, roomEm: number): number {
  return text.split('\n').reduce((count, paragraph) => count + Math.max(fill(paragraph, roomEm).length, 1), 0);
}

/** Breaks each paragraph that has something fragile in it. The others are left to the engine. */
export function breakLines(text: string, roomEm: number): string {
  const broken = text.split('\n').map((paragraph) => {
    if (!FRAGILE.test(paragraph.replace(/<[^>]*>/g, ''))) return paragraph;
    return fill(paragraph, roomEm)
      .map((line) => line.trim())
      .join('\n');
  });
  return broken.join('\n');
}
