import { join } from 'node:path';
import { TEXTS } from '../../../assets/scripts/data/text';
import { ASSETS_DIR } from '../../../tools/creator/assetFiles';
import { Label, type Node, RichText, Sprite } from '../../../tools/player/cc';
import { runtime } from '../../../tools/player/cc/core/runtime';
import { above, type Box, boxOf, holds, ownBox, pathOf, roams, screenBox, scrollerOf } from './boxes';
import { shared, toWorld, unmasked } from './boxes';

const LEAST_PX = 24;
/** How far a letter reaches above its baseline and below it, in ems. */
const [ASCENT, DESCENT] = [0.8, 0.1];

const NONSENSE = /NaN|undefined|Infinity|\bnull\b|\[object|[{}]|<\/?color/;
/** Dotted or joined by underscores, as keys and ids are. */
const KEY_LIKE = /[a-z]\w*[._][a-z][\w.]*/g;
/** A line that ends, and the next that begins, in the middle of a figure: `+|5`, `1.|5`, `5|%`, `5|万`, `5|min`. */
const TORN_FIGURE = /[+×−]\n\d|(^|\s)-\n\d|\d[.,]\n\d|\d ?\n([%万亿]|(s|min|h)\b)/;

interface Writing {
  node: Node;
  text: string;
  lines: readonly string[];
  sizePx: number;
  /** What each line covers. */
  inks: Box[];
}

function writingOn(node: Node): Writing[] {
  const label = node.getComponent(Label);
  if (!label?.enabled || !label.string.trim()) return [];
  const { lines, scale, face, fontPx, lineHeight, x, firstBaseline } = label._page;
  const own = ownBox(node);
  const inks = lines.map((line, index) => {
    const width = runtime().host.measureText(line.trimEnd(), face, fontPx) / scale;
    const left = own.left + x / scale - (width * label.horizontalAlign) / 2;
    const baseline = own.top - (firstBaseline + index * lineHeight) / scale;
    const [top, bottom] = [baseline + (ASCENT * fontPx) / scale, baseline - (DESCENT * fontPx) / scale];
    return toWorld(node, { left, right: left + width, top, bottom });
  });
  const sizePx = (fontPx / scale) * (roams(node) ? 1 : Math.abs(node.worldScale.y));
  return [{ node, text: label.string, lines, sizePx, inks }];
}

/** The label's own box, the card or button that it is written on, and the screen. A list may scroll out of the last two. */
function boundsOf(node: Node): Box[] {
  if (roams(node)) return [boxOf(node)];
  const scroller = scrollerOf(node);
  const parents = above(node);
  const plate = parents
    .slice(0, scroller ? parents.indexOf(scroller) : undefined)
    .find((parent) => parent.getComponent(Sprite)?.type === Sprite.Type.SLICED);
  const outer = scroller ? { ...boxOf(scroller), bottom: -Infinity, top: Infinity } : screenBox();
  return [boxOf(node), outer, ...(plate ? [boxOf(plate)] : [])];
}

function isRaw(text: string): boolean {
  return NONSENSE.test(text) || (text.match(KEY_LIKE) ?? []).some((word) => word in TEXTS.en || word.includes('_'));
}

/** A phone would set these in a face of its own, among the game's. */
function lacking(node: Node, text: string): string {
  const { font } = node.getComponent(Label)._page.face;
  const advances = font && jest.requireActual<Map<number, number>>(join(ASSETS_DIR, font._file));
  return advances ? [...text.replace(/\s/g, '')].filter((each) => !advances.has(each.codePointAt(0))).join('') : '';
}

function faultsOf({ node, text, lines, sizePx, inks }: Writing): string[] {
  const bounds = boundsOf(node);
  const broken = lines.join('\n');
  const lacked = lacking(node, text);
  return [
    isRaw(text) && 'raw text',
    lacked && `its font lacks ${lacked}`,
    sizePx < LEAST_PX - 0.01 && `text of ${Math.round(sizePx)} px`,
    !inks.every((ink) => bounds.every((box) => holds(box, ink))) && 'text outside its box',
    TORN_FIGURE.test(broken) && 'a figure torn across lines',
  ]
    .filter(Boolean)
    .map((fault) => `${fault}: ${pathOf(node)} ${JSON.stringify(broken)}`);
}

/** A RichText is drawn as labels, one for each colour on each line. */
function tornRichText(node: Node): string[] {
  if (!node.getComponent(RichText)) return [];
  const text = node.children
    .map(
      (run, index, runs) => (run.position.y < runs[index - 1]?.position.y ? '\n' : '') + run.getComponent(Label).string,
    )
    .join('');
  return TORN_FIGURE.test(text) ? [`a figure torn across lines: ${pathOf(node)} ${JSON.stringify(text)}`] : [];
}

function collisions(writings: Writing[], isHidden: (node: Node, place: Box, under: Node) => boolean): string[] {
  const fixed = writings.filter(({ node }) => !roams(node));
  const inks = fixed.flatMap(({ node, text, inks }) => inks.map((ink) => ({ node, text, ink })));
  return inks.flatMap((upper, index) =>
    inks.slice(0, index).flatMap((lower) => {
      let place = lower.node !== upper.node && shared(lower.ink, upper.ink);
      place &&= unmasked(lower.node, place);
      place &&= unmasked(upper.node, place);
      if (!place || isHidden(lower.node, place, upper.node)) return [];
      return `text over text: ${pathOf(upper.node)} "${upper.text}" and ${pathOf(lower.node)} "${lower.text}"`;
    }),
  );
}

/** `nodes` are in the order of drawing. */
export function textFaults(nodes: Node[]): string[] {
  const writings = nodes.flatMap(writingOn);
  const isPaintedOver = (lower: Node, place: Box, upper: Node) =>
    nodes
      .slice(nodes.indexOf(lower), nodes.indexOf(upper))
      .some((node) => node.getComponent(Sprite)?.enabled && holds(boxOf(node), place));
  return [...writings.flatMap(faultsOf), ...nodes.flatMap(tornRichText), ...collisions(writings, isPaintedOver)];
}

export function rawTexts(texts: string[]): string[] {
  return texts.filter(isRaw).map((text) => `raw text: "${text}"`);
}
