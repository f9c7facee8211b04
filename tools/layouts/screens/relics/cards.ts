import { PALETTE, type Hue } from '../../../../assets/scripts/data/palette';
import type { TextKey } from '../../../../assets/scripts/data/text';
import { FILL, layout, node, part, prefab, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { across, blank, fromLeft, fromRight, plate, snugRow, spriteOf, textButton, TOUCH } from '../parts';
import { sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text, type TextStyle } from '../text';

/** Where the words begin, beside the picture. */
const MARGIN = 142;

const FACE_PARTS = {
  picture: spriteOf('Picture'),
  nameLabel: labelOf('Name'),
  lineLabel: labelOf('Line'),
  newMark: ref('New'),
};

function mark(name: string, key: TextKey, box: NodeOptions, hue: Hue): NodeLayout {
  return plate(name, 'tag', box, [phrase('Word', key, { widget: FILL }, { hue: 'cream' })], PALETTE[hue]);
}

function figure(name: string, sample: string): NodeLayout {
  return text(name, sample, { size: [120, 32] }, { snug: true });
}

function plainRelicCard(name: string): NodeLayout {
  const behaviour = script('RelicCard', {
    ...FACE_PARTS,
    card: spriteOf('.'),
    suggestedMark: ref('Suggested'),
    suitsLabel: labelOf('Suits'),
    oddsLabel: labelOf('Odds'),
    incomeLabel: labelOf('Income'),
    priceLabel: labelOf('Price'),
    takeButton: ref('Take', 'TextButton'),
  });
  return plate(name, 'card', { ...sectionBox(230), components: [behaviour] }, [
    blank('Picture', fromLeft(18, 14, 112, 112)),
    mark('New', 'relics.new', fromLeft(10, 10, 66, 34), 'amber'),
    textButton('Take', fromLeft(14, 130, 120, TOUCH)),
    text('Name', '照妖镜', fromLeft(MARGIN, 10, 300, 46), { size: 34, brush: true, ...LEFT }),
    mark('Suggested', 'relics.suggested', fromRight(16, 16, 146, 36), 'red'),
    text('Line', '妖王一露面就现出破绽。', across(MARGIN, 16, 56, 94), { wrap: true, ...LEFT }),
    text('Suits', '不挑对手', across(MARGIN, 16, 150, 32), { hue: 'muted', ...LEFT }),
    text('Odds', '胜算 +32%', across(MARGIN, 16, 181, 36), { size: 26, ...LEFT }),
    snugRow('Gold', { size: [450, 32], anchor: [0, 0.5], at: [MARGIN - 304, -51] }, 20, [
      figure('Income', '收入 +9%'),
      figure('Price', '修炼价 -13%'),
    ]),
  ]);
}

export const relicCard = part('RelicCard', plainRelicCard, 'Card');

function paragraph(name: string, sample: string, style: TextStyle = {}): NodeLayout {
  return text(name, sample, { size: [448, 30], at: [MARGIN - 80, 0] }, { grow: true, ...LEFT, ...style });
}

const row = script('RelicRow', { ...FACE_PARTS, againstLabel: labelOf('Against'), blurbLabel: labelOf('Blurb') });
const column = layout({ type: 'column', resize: 'container', spacing: [0, 2], padding: { top: 10, bottom: 18 } });

export const RELIC_ROW = prefab(
  'RelicRow',
  plate('Row', 'card', { ...sectionBox(160), components: [row, column] }, [
    node('Head', sectionBox(48), [
      blank('Picture', fromLeft(18, 2, 112, 112)),
      text('Name', '照妖镜', fromLeft(MARGIN, 0, 370, 46), { size: 34, brush: true, ...LEFT }),
      mark('New', 'relics.new', fromRight(16, 6, 66, 34), 'amber'),
    ]),
    paragraph('Line', '妖王一露面就现出破绽。'),
    paragraph('Against', '对付：雾隐', { hue: 'jade' }),
    paragraph('Blurb', '照谁谁不高兴。', { hue: 'muted' }),
  ]),
);
