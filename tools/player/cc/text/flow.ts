import type { Run } from './markup';
import { type Measure, wrap } from './wrap';

const WIDE = '\\u3000-\\u30ff\\u3400-\\u9fff\\uff00-\\uffef★☆※←-↕';
/** A space, a Chinese character or mark, or a word with its punctuation. */
const TOKENS = new RegExp(`[^\\s${WIDE}]+|.`, 'gs');

/** Pours runs into lines no wider than `maxWidth`; zero means any width. */
export function flow(runs: readonly Run[], maxWidth: number, measure: Measure): Run[][] {
  const lines: Run[][] = [[]];
  let used = 0;
  const newLine = (): void => {
    lines.push([]);
    used = 0;
  };
  const put = (run: Run, text: string): void => {
    if (text === '') return;
    lines[lines.length - 1].push({ ...run, text });
    used += measure(text);
  };

  for (const run of runs) {
    run.text.split('\n').forEach((paragraph, index) => {
      if (index > 0) newLine();
      if (maxWidth <= 0) return put(run, paragraph);
      let rest = paragraph;
      if (rest !== '' && used > 0 && used + measure(rest) > maxWidth) {
        // The end of a line that is already begun is filled with no regard for punctuation.
        const head = fittingHead(rest, maxWidth - used, measure);
        put(run, head);
        rest = rest.slice(head.length);
        newLine();
      }
      wrap(rest, maxWidth, measure).forEach((line, lineIndex) => {
        if (lineIndex > 0) newLine();
        put(run, line);
      });
    });
  }
  return lines;
}

function fittingHead(text: string, room: number, measure: Measure): string {
  let head = '';
  let width = 0;
  for (const token of text.match(TOKENS) ?? []) {
    width += measure(token);
    if (width > room) break;
    head += token;
  }
  return head;
}
