import { glyphQuads } from '../../tools/player/browser/text/glyphQuads';
import { Ruler } from '../../tools/player/browser/text/Ruler';
import { Shelves } from '../../tools/player/browser/text/Shelves';
import type { Page } from '../../tools/player/cc/text/typeset';

/** Each character is 10 wide, and a V tucks 3 under an A. */
const measure = (text: string) => Array.from(text).length * 10 - (text.split('AV').length - 1) * 3;
const GLYPH = { x: 100, y: 200, width: 12, height: 14, left: -1, top: -11 };

function quadsOf(page: Partial<Page>) {
  const usual = { width: 60, height: 40, x: 5, alignment: 0, firstBaseline: 15, lineHeight: 20 };
  return glyphQuads({ ...usual, ...page } as Page, new Ruler(measure), () => GLYPH);
}

it('measures a line with its kerning, asking once about each character and no Chinese pair', () => {
  const asked = jest.fn(measure);
  const ruler = new Ruler(asked);
  expect([ruler.widthOf('AVA西行'), ruler.widthOf('行西AV'), ruler.widthOf('𠮷')]).toEqual([47, 37, 10]);
  expect(asked.mock.calls.flat().sort()).toEqual(['A', 'AV', 'V', 'VA', '行', '西', '𠮷']);
});

it('sets each line about its middle, kerned and on whole pixels, with no quad for a space', () => {
  const quads = quadsOf({ lines: ['AV', 'A A'], x: 30, alignment: 0.5, firstBaseline: 15.4 });
  expect(quads.map(({ across, down }) => [across[0], down[0]])).toEqual([
    [21, 4],
    [28, 4],
    [14, 24],
    [34, 24],
  ]);
});

it("cuts a character and its picture at the page's edge, and leaves out those beyond it", () => {
  expect(quadsOf({ lines: ['AAA', 'A'], x: -4, width: 12.5, height: 10 })).toEqual([
    { across: [0, 7, 105, 112], down: [4, 10, 200, 206] },
    { across: [5, 12, 100, 107], down: [4, 10, 200, 206] },
  ]);
});

it('starts a shelf under the tallest glyph of the last, and says when the atlas is full', () => {
  const shelves = new Shelves(100);
  expect([shelves.take(50, 40), shelves.take(50, 20), shelves.take(60, 60), shelves.take(60, 1)]).toEqual([
    { x: 0, y: 0 },
    { x: 50, y: 0 },
    { x: 0, y: 40 },
    undefined,
  ]);
});
