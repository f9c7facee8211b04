// An item as one row of the forge or the shrine.
import { asset, node, part, prefab, ref, script } from '../../language';
import type { ComponentLayout, FileLayout, NodeLayout, NodeOptions } from '../../language';
import { across, blank, centred, fromLeft, fromRight, plate, spriteOf, tappable, TOUCH } from '../parts';
import { sectionBox } from '../popup';
import { priceButton } from '../priceButton';
import { labelOf, LEFT, text } from '../text';

const LINK_PARTS = { icon: spriteOf('Icon'), infoPopup: asset.prefab('ItemInfoUI') };
const CHIPS = ['FirstMaterial', 'SecondMaterial', 'ThirdMaterial'];

function wareCard(height: number, { type, fields }: ComponentLayout, parts: NodeLayout[]): FileLayout {
  const shared = {
    link: ref('Link', 'ItemLink'),
    nameLabel: labelOf('Name'),
    heldLabel: labelOf('Held'),
    summaryLabel: labelOf('Summary'),
    changeLabel: labelOf('Change'),
    button: ref('Deal', 'PriceButton'),
  };
  // It hangs from its top, so that a row can be cut short.
  const box: NodeOptions = {
    ...sectionBox(height),
    anchor: [0.5, 1],
    components: [script(type, { ...shared, ...fields })],
  };
  const link = node('Link', tappable(fromLeft(14, 12, TOUCH, TOUCH), script('ItemLink', LINK_PARTS)), [
    blank('Icon', centred(0, 0, TOUCH)),
  ]);
  const name = text('Name', '七星剑', fromLeft(114, 10, 304, 48), { size: 36, brush: true, ...LEFT });
  return prefab(type, plate('Card', 'card', box, [link, name, ...parts]));
}

function plainMaterialChip(name: string, index: number): NodeLayout {
  const behaviour = script('MaterialChip', {
    ...LINK_PARTS,
    heldLabel: labelOf('Count'),
    neededLabel: labelOf('Needed'),
  });
  return node(name, tappable(fromLeft(14 + index * 136, 252, 136, TOUCH), behaviour), [
    blank('Icon', centred(-42, 0, 52)),
    text('Count', '12', centred(28, 15, 80, 32), LEFT),
    text('Needed', '需 40', centred(28, -15, 80, 32), { hue: 'muted', ...LEFT }),
  ]);
}

const materialChip = part('MaterialChip', plainMaterialChip, 'Material', 0);

export const RECIPE_ROW = wareCard(
  352,
  script('RecipeRow', { chips: CHIPS.map((name) => ref(name, 'MaterialChip')) }),
  [
    text('Held', '持有 0', fromRight(22, 18, 160, 34), { hue: 'muted', align: 'right' }),
    text('Summary', '攻击 +26%', across(114, 16, 56, 124), { wrap: true, ...LEFT }),
    text('Change', '给孙行者：全队伤害 +2%', across(20, 14, 180, 68), { wrap: true, ...LEFT }),
    ...CHIPS.map(materialChip),
    priceButton('Deal', fromRight(10, 250, 176, 92)),
  ],
);

export const SHRINE_ROW = wareCard(280, script('ShrineRow'), [
  text('Held', '持有 0', fromLeft(114, 60, 300, 34), { hue: 'muted', ...LEFT }),
  text('Summary', '攻击 +26%', across(20, 14, 104, 96), { wrap: true, ...LEFT }),
  text('Change', '给孙行者：全队伤害 +2%', across(20, 14, 200, 68), { wrap: true, ...LEFT }),
  // No repeating: when a lot sells out, the next one moves under the thumb.
  priceButton('Deal', fromRight(10, 10, 176, 92), { repeats: false }),
]);
