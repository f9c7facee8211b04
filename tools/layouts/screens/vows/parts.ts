import type { HabitId } from '../../../../assets/scripts/data/vows';
import { layout, node, part, script, type ComponentLayout, type NodeLayout, type NodeOptions } from '../../language';
import { plate, tappable, TEXT_BUTTON_PARTS } from '../parts';
import { text, type TextStyle } from '../text';

/** A box as tall as what is showing in it. */
export function column(top: number, bottom: number, ...components: ComponentLayout[]): NodeOptions {
  const stack = layout({ type: 'column', resize: 'container', spacing: [0, 2], padding: { top, bottom } });
  return { size: [608, 100], components: [stack, ...components] };
}

export function paragraph(name: string, sample: string, style: TextStyle = {}, width = 564): NodeLayout {
  return text(name, sample, { size: [width, 30] }, { grow: true, align: 'left', ...style });
}

export function line(name: string, height: number, children: NodeLayout[]): NodeLayout {
  return node(name, { size: [564, height] }, children);
}

function plainHabitSwitch(name: string, habit: HabitId, box: NodeOptions): NodeLayout {
  const caption = text('Caption', '扫荡', { widget: { left: 10, right: 10, top: 8, bottom: 12 } }, { wrap: true });
  return plate(name, 'button_paper', tappable(box, script('HabitSwitch', { ...TEXT_BUTTON_PARTS, habit })), [caption]);
}

export const habitSwitch = part('HabitSwitch', plainHabitSwitch, 'Habit', 'sweep', { size: [149, 92] });
