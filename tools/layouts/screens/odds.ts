// The pieces that show what rehearsal finds.
import type { TextKey } from '../../../assets/scripts/data/text';
import { part, ref, script, type NodeLayout, type NodeOptions, type Ref } from '../language';
import { across, fromLeft, fromRight, HAIRLINE, plate, textButton, TOUCH } from './parts';
import { sectionBox } from './popup';
import { labelOf, LEFT, phrase, text, type TextStyle } from './text';

/** A label for a light ground. It needs about 170 px, or `inFull` a popup's width. */
export function oddsShift(name: string, box: NodeOptions, style: TextStyle & { inFull?: boolean } = {}): NodeLayout {
  const behaviour = script('OddsShift', { label: labelOf('.'), inFull: style.inFull ?? false });
  return text(name, '胜率 +32%', { ...box, components: [behaviour] }, style);
}

export function oddsShiftOf(name: string): Ref {
  return ref(name, 'OddsShift');
}

type Sample = readonly [name: string, sample: string];

/** A large figure over its caption, and three lines beside it. Together they are 112 high. */
export function headline(figure: Sample, caption: TextKey, lines: readonly [Sample, Sample, Sample]): NodeLayout[] {
  return [
    text(...figure, fromLeft(0, 0, 184, 80), { size: 64 }),
    phrase('Caption', caption, fromLeft(0, 74, 184, 34), { hue: 'muted' }),
    plate('Divider', 'solid', fromLeft(190, 12, 2, 92), [], HAIRLINE),
    text(...lines[0], fromLeft(206, 6, 402, 34), LEFT),
    text(...lines[1], fromLeft(206, 39, 402, 34), LEFT),
    text(...lines[2], fromLeft(206, 72, 402, 34), { hue: 'muted', ...LEFT }),
  ];
}

function plainHintCard(): NodeLayout {
  const behaviour = script('HintCard', {
    headLabel: labelOf('Head'),
    noteLabel: labelOf('Terms'),
    odds: oddsShiftOf('Odds'),
    button: ref('Take', 'TextButton'),
  });
  const below = across(24, 146, 50, 66);
  return plate('Hint', 'card_chosen', { ...sectionBox(132), components: [behaviour] }, [
    text('Head', '今日锦囊', across(24, 146, 14, 36), { size: 26, hue: 'darkRed', ...LEFT }),
    text('Terms', '每天一个。', below, { hue: 'muted', wrap: true, ...LEFT }),
    oddsShift('Odds', below, { inFull: true, wrap: true, ...LEFT }),
    textButton('Take', fromRight(16, 22, 124, TOUCH)),
  ]);
}

/** A section of a popup. */
export const hintCard = part('HintCard', plainHintCard);
