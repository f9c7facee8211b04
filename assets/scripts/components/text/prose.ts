// For text that wraps and may hold figures, in place of setting its `string`.
import { Label, UITransform, type RichText } from 'cc';
import { viewOf } from '../shell/spawn';
import { breakLines, countLines } from './lines';

/** The text, broken into lines for this label. */
export function proseFor(label: Label, text: string): string {
  const { width, height } = viewOf(label.node, UITransform);
  const { fontSize, lineHeight, overflow } = label;
  // The engine draws a label that shrinks up to a pixel larger, if it has the room.
  const larger = fontSize + 1;
  const grows =
    overflow === Label.Overflow.SHRINK && (countLines(text, width / larger) * lineHeight * larger) / fontSize <= height;
  return breakLines(text, width / (grows ? larger : fontSize));
}

export function setProse(label: Label, text: string): void {
  label.string = proseFor(label, text);
}

/** For a line that is there only when it has something to say. */
export function showProse(label: Label, text: string | false): void {
  label.node.active = text !== false;
  setProse(label, text || '');
}

export function setMarkup(richText: RichText, markup: string): void {
  richText.string = breakLines(markup, richText.maxWidth / richText.fontSize);
}
