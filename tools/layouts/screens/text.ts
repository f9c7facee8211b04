import { PALETTE, type Hue } from '../../../assets/scripts/data/palette';
import { isBrushKey, TEXTS, type TextKey } from '../../../assets/scripts/data/text';
import {
  asset,
  label,
  node,
  ref,
  script,
  type LabelOptions,
  type NodeLayout,
  type NodeOptions,
  type Ref,
} from '../language';

export const TEXT_FACE = 'fonts/text';

const BRUSH_FACE = script('BrushFace', { zh: asset.font(TEXT_FACE), en: asset.font('fonts/brush_en') });

export interface TextStyle extends Pick<LabelOptions, 'live' | 'digits'> {
  size?: number;
  hue?: Hue;
  brush?: boolean;
  /** For the story's script, whose characters are kept out of the first download. */
  tale?: boolean;
  align?: LabelOptions['align'];
  /** Without it, the text stays on one line. Either way it shrinks before it leaves its box. */
  wrap?: boolean;
  /** The box takes the text's own width, for a row that closes up round it. */
  snug?: boolean;
  /** The text wraps, and its box grows downwards to hold it. */
  grow?: boolean;
  outline?: Hue;
}

export const LEFT: TextStyle = { align: 'left' };

function overflowOf({ snug, grow }: TextStyle): LabelOptions['overflow'] {
  if (snug) return 'none';
  return grow ? 'grow' : 'shrink';
}

/** A label that a component fills in. `sample` is what the editor shows. */
export function text(name: string, sample: string, box: NodeOptions, style: TextStyle = {}): NodeLayout {
  const drawn = label(sample, {
    font: style.tale ? 'fonts/tale' : TEXT_FACE,
    size: style.size ?? 24,
    colour: PALETTE[style.hue ?? 'ink'],
    align: style.align,
    overflow: overflowOf(style),
    live: style.live,
    digits: style.digits,
    wrap: style.wrap ?? style.grow ?? false,
    outline: style.outline && { colour: PALETTE[style.outline], width: (style.size ?? 24) > 36 ? 4 : 3 },
  });
  const helpers = [...(style.brush ? [BRUSH_FACE] : []), ...(style.digits ? [script('CachedGlyphs')] : [])];
  return node(name, { ...box, components: [drawn, ...helpers, ...(box.components ?? [])] });
}

/** A label that always says one thing, in the player's language. */
export function phrase(name: string, key: TextKey, box: NodeOptions, style: TextStyle = {}): NodeLayout {
  const components = [script('LocalizedLabel', { key })];
  return text(name, TEXTS.zh[key], { ...box, components }, { brush: isBrushKey(key), ...style });
}

/** A paragraph of a popup, as tall as its lines. */
export function prose(name: string, hue: Hue): NodeLayout {
  return text(name, '每10秒：眩晕所有敌人2秒', { size: [596, 38] }, { hue, grow: true, ...LEFT });
}

export function labelOf(name: string): Ref {
  return ref(name, 'cc.Label');
}
