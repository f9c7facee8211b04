// The pieces that the popups about saves share.
import { layout, node, script, type ComponentLayout, type NodeLayout } from '../../language';
import { centred, textButton, textButtonOf, TOUCH } from '../parts';
import { sectionBox } from '../popup';
import { text } from '../text';

export const half = { size: [298, TOUCH] } as const;

/** Two controls side by side, or one in the middle when the other is hidden. */
export function pair(name: string, children: NodeLayout[], ...components: ComponentLayout[]): NodeLayout {
  const row = layout({ type: 'row', resize: 'container', spacing: [12, 0] });
  return node(name, { ...sectionBox(TOUCH + 8), components: [row, ...components] }, children);
}

export function title(sample: string): NodeLayout {
  return text('Title', sample, centred(0, 0, 440, 72), { size: 54, brush: true });
}

export const exportButtons = pair(
  'Exports',
  [textButton('Copy', half), textButton('Download', half)],
  script('ExportButtons', { copyButton: textButtonOf('Copy'), fileButton: textButtonOf('Download') }),
);
