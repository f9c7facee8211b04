import { PALETTE, type Hue } from '../../../assets/scripts/data/palette';
import { isBrushKey, TEXTS, type TextKey } from '../../../assets/scripts/data/text';
import { label, node, ref, script, type LabelOptions, type NodeLayout, type NodeOptions, type Ref } from '../language';

export const TEXT_FACE = 'fonts/text';

export interface TextStyle {
  size?: number;
  hue?: Hue;
  brush?: boolean;
  align?: LabelOptions['align'];
  valign?: LabelOptions['valign'];
  /** Without it, the text stays on one line. Either way it shrinks before it leaves its box. */
  wrap?: boolean;
  outline?: Hue;
}

export const LEFT: TextStyle = { align: 'left' };

/** A label that a component fills in. `sample` is what the editor shows. */
export function text(name: string, sample: string, box: NodeOptions, style: TextStyle = {}): NodeLayout {
  const drawn = label(sample, {
    font: style.brush ? 'fonts/brush' : TEXT_FACE,
    size: style.size ?? 24,
    colour: PALETTE[style.hue ?? 'ink'],
    align: style.align,
    valign: style.valign,
    overflow: 'shrink',
    wrap: style.wrap ?? false,
    outline: style.outline && { colour: PALETTE[style.outline], width: (style.size ?? 24) > 36 ? 4 : 3 },
  });
  return node(name, { ...box, components: [drawn, ...(box.components ?? [])] });
}

/** A label that always says one thing, in the player's language. */
export function phrase(name: string, key: TextKey, box: NodeOptions, style: TextStyle = {}): NodeLayout {
  const components = [script('LocalizedLabel', { key })];
  return text(name, TEXTS.zh[key], { ...box, components }, { brush: isBrushKey(key), ...style });
}

export function labelOf(name: string): Ref {
  return ref(name, 'cc.Label');
}
