/** From here up are the Chinese characters and their punctuation, which the fonts do not kern. */
const FIRST_UNKERNED = '\u2e80';

/** Measures text in one font at one size. It asks the browser once about each character and each kerned pair. */
export class Ruler {
  private readonly widths = new Map<string, number>();

  constructor(private readonly measure: (text: string) => number) {}

  widthOf(text: string): number {
    let width = 0;
    let previous = '';
    for (const character of text) {
      width += this.kerning(previous, character) + this.advance(character);
      previous = character;
    }
    return width;
  }

  advance(text: string): number {
    let width = this.widths.get(text);
    if (width === undefined) this.widths.set(text, (width = this.measure(text)));
    return width;
  }

  kerning(left: string, right: string): number {
    if (left === '' || left >= FIRST_UNKERNED || right >= FIRST_UNKERNED) return 0;
    return this.advance(left + right) - this.advance(left) - this.advance(right);
  }
}
