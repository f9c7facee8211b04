export type Measure = (text: string) => number;

const LETTER = '[a-zA-Z0-9À-ÖØ-öø-ž]';
const FIRST_TOKEN = new RegExp(`${LETTER}+|\\S`);
const LAST_TOKEN = new RegExp(`(${LETTER}+|\\S)$`);
const STARTS_WITH_LETTER = new RegExp(`^${LETTER}`);
const LAST_LETTERS = new RegExp(`${LETTER}+$`);
/** The marks that the engine keeps off the start of a line. It has the opening quotes, and lacks ”：；）. */
const CLINGING_MARK = /^[!,.:;'}\]%?>、‘“》？。，！]/;

/** Breaks a paragraph into the lines that the engine would. */
export function wrap(paragraph: string, maxWidth: number, measure: Measure): string[] {
  const lines: string[] = [];
  let rest = paragraph;
  while (rest.length > 1 && measure(rest) > maxWidth) {
    const length = tidyBreak(rest, fittingLength(rest, maxWidth, measure));
    lines.push(rest.slice(0, length));
    rest = rest.slice(length);
  }
  const [first, ...others] = [...lines, rest];
  return [first, ...others.map((line) => line.trim()).filter(Boolean)];
}

/** Guesses from the average character, then adds whole words. The guess decides which line a space ends up on. */
function fittingLength(text: string, maxWidth: number, measure: Measure): number {
  const whole = measure(text);
  const widthOf = (length: number): number => whole - measure(text.slice(length));
  let length = text.length;
  while (length > 0 && widthOf(length) > maxWidth) length = Math.floor(length * (maxWidth / widthOf(length)));
  for (;;) {
    const longer = length + (FIRST_TOKEN.exec(text.slice(length))?.[0].length ?? 1);
    if (widthOf(longer) > maxWidth) return Math.max(1, length);
    length = longer;
  }
}

/** Moves a break back, so that it strands no mark and splits no word. */
function tidyBreak(text: string, fitting: number): number {
  let length = fitting;
  if (CLINGING_MARK.test(text.slice(length))) {
    length = Math.max(1, length - (LAST_TOKEN.exec(text.slice(0, length))?.[0].length ?? 0));
  }
  const wordStart = LAST_LETTERS.exec(text.slice(0, length))?.index;
  return wordStart && STARTS_WITH_LETTER.test(text.slice(length)) ? wordStart : length;
}
