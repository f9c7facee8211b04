// The frame of a panel under the battle: a header that stays, and a list that scrolls.
import type { TextKey } from '../../../assets/scripts/data/text';
import { FILL, layout, mask, node, prefab, ref, scrollView } from '../language';
import type { ComponentLayout, NodeLayout, NodeOptions } from '../language';
import { across, fromLeft, plate } from './parts';
import type { Screen, Tab } from './screen';
import { LEFT, phrase } from './text';

const HEADER_HEIGHT = 100;

export function panelTitle(key: TextKey): NodeLayout {
  return phrase('Title', key, fromLeft(24, 16, 124, 72), { size: 50, ...LEFT });
}

/** A row of the list, as wide as the panel. */
export function listRow(height: number, ...components: ComponentLayout[]): NodeOptions {
  return { size: [696, height], widget: { left: 12, right: 12 }, components };
}

/** A column that scrolls inside `box`. Rows made at run time go under its node `List`. */
export function scroller(box: NodeOptions, rows: NodeLayout[] = []): NodeLayout {
  const column = layout({ type: 'column', resize: 'container', spacing: [0, 4], padding: { top: 2, bottom: 6 } });
  const list = node(
    'List',
    { anchor: [0.5, 1], size: [720, 330], widget: { left: 0, right: 0 }, components: [column] },
    rows,
  );
  const view = node('View', { anchor: [0.5, 1], widget: FILL, components: [mask()] }, [list]);
  return node('Scroller', { ...box, components: [scrollView({ content: ref('List') })] }, [view]);
}

export function panel(tab: Tab, behaviour: ComponentLayout, header: NodeLayout[], rows: NodeLayout[] = []): Screen {
  const root = node('Panel', { size: [720, 430], widget: FILL, components: [behaviour] }, [
    scroller({ widget: { ...FILL, top: HEADER_HEIGHT } }, rows),
    plate('Rule', 'solid', across(12, 12, HEADER_HEIGHT - 1, 2), [], '#9c835866'),
    ...header,
  ]);
  return { ...prefab(behaviour.type, root), tab };
}
