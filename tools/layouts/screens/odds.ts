// The pieces that show what rehearsal finds.
import { ref, script, type NodeLayout, type NodeOptions, type Ref } from '../language';
import { labelOf, text, type TextStyle } from './text';

/** A label for a light ground. It needs about 170 px, or `inFull` a popup's width. */
export function oddsShift(name: string, box: NodeOptions, style: TextStyle & { inFull?: boolean } = {}): NodeLayout {
  const behaviour = script('OddsShift', { label: labelOf('.'), inFull: style.inFull ?? false });
  return text(name, '胜率 +32%', { ...box, components: [behaviour] }, style);
}

export function oddsShiftOf(name: string): Ref {
  return ref(name, 'OddsShift');
}
