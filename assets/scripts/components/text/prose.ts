// For text that wraps and may hold figures, in place of setting its `string`.
import { Label, UITransform, type RichText } from 'cc';
import { viewOf } from '../shell/spawn';
import { breakLines, countLines } from './lines';

export function setProse(label: Label, text: string): void {
  const { width, height } = viewOf(label.node, UITransform);
  const { fontSize, lineHeight, overflow } = label;
  // The engine draws a label that shrinks up to a pixel larger, if it has the room.
  const larger = fontSize + 1;
  const grows =
    overflow === Label.Overflow.SHRINK && (countLines(text, width / larger) * lineHeight * larger) / fontSize <= height;
  label.string = breakLines(text, width / (grows ? larger : fontSize));
}

/** For a line that is there only when it has something to say. */
export function showProse(label: Label, text: string | false): void {
  label.node.active = text !== false;
  setProse(label, text || '');
}

export function setMarkup(richText: RichText, markup: string): void {
  richText.string = breakLines(markup, richText.maxWidth / richText.fontSize);
}
