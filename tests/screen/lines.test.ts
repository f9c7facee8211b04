import fc from 'fast-check';
import { breakLines } from '../../assets/scripts/components/text/lines';
import { widthEm } from '../../assets/scripts/components/text/widths';
import { fontFile } from '../../tools/fonts/faces';
import { wrap } from '../../tools/player/cc/text/wrap';
import { fontRuler } from '../../tools/player/jest/fontRuler';

const measure = fontRuler(fontFile('text_whole'));

it('knows the width of each ASCII character of the text face', () => {
  const characters = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  expect(characters.map(widthEm)).toEqual(characters.map((each) => Math.ceil(measure(each) * 100) / 100));
});

it.each([
  ['木材 ×12，强化石 ×3', 9.5, '木材 ×12，\n强化石 ×3'],
  ['生命+8%，攻击+15%', 8, '生命+8%，\n攻击+15%'],
  ['这一场得到1.23万', 7, '这一场得到\n1.23万'],
  ['还要再等上3小时', 7, '还要再等上\n3小时'],
  ['HP +8%, Crit chance +5%', 11, 'HP +8%,\nCrit chance +5%'],
  ['一共得到<color=#e8bd55>+1.5</color>万', 6.5, '一共得到\n<color=#e8bd55>+1.5</color>万'],
  ['He said "Go on."', 5.5, 'He said\n"Go on."'],
  ['1.5 < 2', 9, '1.5 < 2'],
  ['Left to the engine: 4s, UTF-8', 3, 'Left to the engine: 4s, UTF-8'],
])('breaks %j at %d ems between its figures', (text, roomEm, broken) => {
  expect(breakLines(text, roomEm)).toBe(broken);
});

it('leaves the engine no figure to tear, in any list at any width', () => {
  const figures = ['×1.23万', '+15%', '-7%', '×7,520', '12.5秒', '4.5亿'];
  const entry = fc.tuple(fc.constantFrom('强化石 ', '攻击', 'Forge Stone ', 'HP '), fc.constantFrom(...figures));
  const property = fc.property(
    fc.array(entry, { maxLength: 9 }),
    fc.integer({ min: 130, max: 260 }),
    (list, tenths) => {
      const text = list.map((parts) => parts.join('')).join('，');
      const lines = breakLines(text, tenths / 10).split('\n');
      const drawn = lines.flatMap((line) => wrap(line, tenths / 10 + 1e-9, measure)).join('\n');
      expect(drawn.match(/[×+-]?[\d.,]+[万%秒亿]?/g) ?? []).toEqual(list.map(([, figure]) => figure));
    },
  );
  fc.assert(property, { seed: 81 });
});
