// The pieces that the bag and its popups share.
import { PALETTE, type Hue } from '../../../../assets/scripts/data/palette';
import { BATTLE } from '../../../../assets/scripts/data/tuning';
import { asset, carrying, FILL, layout, mask, node, ref, richText, script, scrollView } from '../../language';
import type { NodeLayout, NodeOptions, Pair } from '../../language';
import { blank, centred, numbered, picture, plate, spriteOf, tappable, textButton, TOUCH } from '../parts';
import { sectionBox } from '../popup';
import { labelOf, text, TEXT_FACE } from '../text';

export const CELL = 116;
export const INFO_POPUP = asset.prefab('ItemInfoUI');

/** A button with room for two lines. */
export function twoLineButton(name: string, box: NodeOptions, repeats = false): NodeLayout {
  return textButton(name, box, { size: 24, repeats });
}

/** Its children side by side, in the middle of a popup. */
export function buttonRow(name: string, children: NodeLayout[], height = TOUCH): NodeLayout {
  const row = layout({ type: 'row', resize: 'container', spacing: [2, 0] });
  return node(name, { ...sectionBox(height), components: [row] }, children);
}

/** A number on a dark plaque that is as wide as it is. */
export function figure(name: string, corner: NodeOptions, hue: Hue): NodeLayout {
  const row = layout({ type: 'row', resize: 'container', padding: { left: 7, right: 7 } });
  const box: NodeOptions = { ...corner, size: [40, 32], components: [row] };
  return plate(
    `${name}Plaque`,
    'tag',
    box,
    [text(name, '12', { at: [0, 1] }, { hue, snug: true, size: 26 })],
    PALETTE.ink,
  );
}

const CELL_PARTS = {
  contents: ref('Contents'),
  icon: spriteOf('Icon'),
  countPlaque: ref('CountPlaque'),
  countLabel: labelOf('Count'),
  lockMark: ref('LockMark'),
  wearerMark: spriteOf('Wearer'),
};

const ITEM_FACE = [
  blank('Icon', centred(0, 0, 104)),
  figure('Count', { at: [54, -39], anchor: [1, 0.5] }, 'cream'),
  plate(
    'LockMark',
    'tag',
    centred(36, 36, 34),
    [picture('Padlock', 'icon_lock', centred(0, 0, 24), 'gold')],
    PALETTE.ink,
  ),
  blank('Wearer', centred(-33, -33, 44)),
];

const hollow = (y: number): NodeLayout => plate('Hollow', 'tag', centred(0, y, 84), [], '#9c835830');

export function itemCell(name: string, x = 0, y = 0): NodeLayout {
  const box = tappable(centred(x, y, CELL), script('ItemCell', CELL_PARTS));
  return node(name, box, [hollow(0), node('Contents', {}, ITEM_FACE)]);
}

export const NAMED_CELL: Pair = [174, 178];

/** With two lines under the picture, for the item's name. */
export function namedCell(name: string): NodeLayout {
  const behaviour = script('ItemCell', { ...CELL_PARTS, nameLabel: labelOf('ItemName') });
  const caption = text(
    'ItemName',
    '七星剑',
    { at: [0, -52], size: [168, 62], anchor: [0.5, 1] },
    { size: 28, brush: true, grow: true },
  );
  return node(name, tappable({ size: NAMED_CELL }, behaviour), [
    hollow(35),
    node('Contents', { at: [0, 35] }, [...ITEM_FACE, caption]),
  ]);
}

interface GridOptions {
  /** The name of its cells' prefab, and their size. */
  cell?: readonly [prefab: string, size: Pair];
  /** It scrolls away with the first rows. */
  heading?: readonly [height: number, ...parts: NodeLayout[]];
}

export function itemGrid(name: string, box: NodeOptions, options: GridOptions = {}): NodeLayout {
  const [cellPrefab, [cellWidth, cellHeight]] = options.cell ?? ['LotCell', [CELL, CELL]];
  const [headingHeight, ...heading] = options.heading ?? [0];
  const behaviour = script('ItemGrid', {
    scroller: ref('.', 'cc.ScrollView'),
    view: ref('View', 'cc.UITransform'),
    list: ref('List', 'cc.UITransform'),
    window: ref('Cells', 'cc.UITransform'),
    emptyLabel: labelOf('Empty'),
    cellPrefab: asset.prefab(cellPrefab),
    infoPopup: INFO_POPUP,
    cellWidth,
    cellHeight,
    headingHeight,
  });
  const cells = node('Cells', { anchor: [0.5, 1], size: [CELL, CELL], components: [layout({ type: 'grid' })] });
  const list = node('List', { anchor: [0.5, 1], size: [720, CELL], widget: { left: 0, right: 0 } }, [
    ...heading,
    cells,
  ]);
  const below = { ...FILL, top: headingHeight, left: 40, right: 40 };
  return node(name, { ...box, components: [scrollView({ content: ref('List') }), behaviour] }, [
    node('View', { anchor: [0.5, 1], widget: FILL, components: [mask()] }, [list]),
    text('Empty', '空空如也', { widget: below }, { hue: 'muted', wrap: true }),
  ]);
}

/** Text that is as tall as its lines. */
export function passage(name: string, box: NodeOptions, width: number): NodeLayout {
  const lines = richText(name, { font: TEXT_FACE, size: 24, lineHeight: 30, colour: PALETTE.ink, maxWidth: width });
  return node(name, { ...box, size: [width, 38], components: [lines] });
}

/** On a card, if given the name of one. */
export function note(name: string, card?: string): NodeLayout {
  const margin = card ? 10 : 0;
  const column = layout({
    type: 'column',
    resize: 'container',
    padding: { top: margin + 3, bottom: Math.max(margin - 3, 0) },
  });
  const box = {
    ...sectionBox(38 + 2 * margin),
    components: [column, script('Note', { text: ref('Text', 'cc.RichText') })],
  };
  const children = [passage('Text', {}, card ? 564 : 590)];
  return card ? plate(name, card, box, children) : node(name, box, children);
}

function heroChoice(name: string): NodeLayout {
  const behaviour = script('HeroChoice', {
    card: spriteOf('.'),
    portrait: spriteOf('Portrait'),
    caption: labelOf('Caption'),
  });
  return plate(name, 'card', tappable({ size: [120, 128] }, behaviour), [
    blank('Portrait', centred(0, 15, 76)),
    text('Caption', '+12%', centred(0, -38, 104, 34)),
  ]);
}

export function heroPicker(): NodeLayout {
  const choices = numbered('Hero', BATTLE.partySize).map(heroChoice);
  const row = buttonRow('Heroes', choices, 128);
  const behaviour = script('HeroPicker', { choices: choices.map(({ name }) => ref(name, 'HeroChoice')) });
  return carrying(row, behaviour);
}
