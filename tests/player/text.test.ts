import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Font, Label, type Node, resources, RichText, TTFFont } from '../../tools/player/cc';
import { wrap } from '../../tools/player/cc/text/wrap';
import type { HeadlessGame } from '../../tools/player/headless';
import { box, launchEmpty, sizeOf, writeProject } from './scratch';

let game: HeadlessGame;
let canvas: Node;
let font: Font;

// Each Chinese character of the font is one em wide.
const root = writeProject([], {
  'assets/resources/text.ttf': readFileSync(join(__dirname, '../../assets/resources/fonts/text.ttf')),
  'assets/resources/text.ttf.meta': { importer: 'ttf-font', uuid: 'font' },
});

beforeEach(async () => {
  ({ game, canvas } = await launchEmpty({ root }));
  resources.load('text', TTFFont, (_error, loaded) => (font = loaded));
  await game.settle();
});

it('wraps English between words, and keeps a Chinese comma off the start of a line', () => {
  const measure = (text: string) => text.length;
  expect(wrap('the monkey king rides', 12, measure).map((line) => line.trim())).toEqual(['the monkey', 'king rides']);
  expect(wrap('西行闲记，三藏', 4, measure)).toEqual(['西行闲', '记，三藏']);
});

it('sets a label that has no font asset in the system font that it names, bold if asked', () => {
  const label = Object.assign(box(canvas, 'label').addComponent(Label), { string: '悟空 9', fontSize: 20 });
  Object.assign(label, { fontFamily: 'serif', isBold: true });
  game.frame();
  expect([label._page?.face, sizeOf(label.node)[0]]).toEqual([{ font: null, fontFamily: 'serif', isBold: true }, 60]);
});

it('sizes a label only at the end of the frame, outline included', () => {
  const node = box(canvas, 'label');
  Object.assign(node.addComponent(Label), {
    font,
    string: '孙行者',
    fontSize: 20,
    lineHeight: 50,
    enableOutline: true,
  });
  expect(sizeOf(node)).toEqual([100, 100]);
  game.frame();
  expect(sizeOf(node)).toEqual([64, 67]);
});

it('has a label drawn again once its new text is set', () => {
  const label = Object.assign(box(canvas, 'label').addComponent(Label), { font, overflow: Label.Overflow.CLAMP });
  game.frame();
  label.node._needsDrawing = false;
  label.string = '悟空';
  game.frame();
  expect([label.node._needsDrawing, label._page?.lines]).toEqual([true, ['悟空']]);
});

it('shrinks a label to the largest whole size that fits', () => {
  const label = box(canvas, 'label', 100, 30).addComponent(Label);
  Object.assign(label, { font, string: '孙行者唐三藏', overflow: Label.Overflow.SHRINK });
  label.updateRenderData(true);
  expect([label._page?.fontPx, label._page?.lines]).toEqual([16, ['孙行者唐三藏']]);
});

it('gives rich text its height at once, with a label for each colour on each line', () => {
  const node = box(canvas, 'rich');
  node.active = false;
  const rich = Object.assign(node.addComponent(RichText), { font, fontSize: 20, lineHeight: 50, maxWidth: 85 });
  node.active = true;
  rich.string = '孙行者<color=#ff0000>唐三藏</color><br/>&lt;';
  expect(sizeOf(node)).toEqual([85, 163]);
  const labels = node.getComponentsInChildren(Label).map(({ string, color }) => `${string} ${color.g}`);
  expect(labels).toEqual(['孙行者 255', '唐 0', '三藏 0', '< 255']);
  expect(() => (rich.string = '<b>x</b>')).toThrow('not <b>');
});
