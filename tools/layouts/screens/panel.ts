// The frame of a panel under the battle: a header that stays, and a list that scrolls.
import type { TextKey } from '../../../assets/scripts/data/text';
import { FILL, layout, mask, node, part, prefab, ref, script, scrollView } from '../language';
import type { ComponentLayout, NodeLayout, NodeOptions } from '../language';
import { across, centred, fromLeft, picture, plate } from './parts';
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

function plainScroller(box: NodeOptions, rows: NodeLayout[] = []): NodeLayout {
  const column = layout({ type: 'column', resize: 'container', spacing: [0, 4], padding: { top: 2, bottom: 6 } });
  const list = node(
    'List',
    { anchor: [0.5, 1], size: [720, 330], widget: { left: 0, right: 0 }, components: [column] },
    rows,
  );
  const view = node('View', { anchor: [0.5, 1], widget: FILL, components: [mask()] }, [list]);
  return node('Scroller', { ...box, components: [scrollView({ content: ref('List') })] }, [view]);
}

/** A column that scrolls inside `box`. Rows made at run time go under its node `List`. */
export const scroller = part('Scroller', plainScroller, { size: [608, 400] });

/** Keeps the nearest scroller as tall as its list. It needs a `More` mark. */
export function snugScroller(mostHeight: number): ComponentLayout {
  return script('SnugScroller', {
    scroller: ref('Scroller', 'cc.ScrollView'),
    frame: ref('Scroller', 'cc.UITransform'),
    list: ref('List', 'cc.UITransform'),
    moreMark: ref('More'),
    mostHeight,
  });
}

/** A popup's section for under its scroller: a mark that shows while there is more below. */
export function snugness(mostHeight: number): NodeLayout {
  return node('Snugness', { size: [608, 20], components: [snugScroller(mostHeight)] }, [
    picture('More', 'icon_right', { ...centred(0, 0, 32), angle: -90 }, 'darkRed'),
  ]);
}

interface PanelOptions {
  headerHeight?: number;
  /** More for its root. */
  components?: ComponentLayout[];
}

export function panel(
  tab: Tab,
  behaviour: ComponentLayout,
  header: NodeLayout[],
  rows: NodeLayout[] = [],
  { headerHeight = HEADER_HEIGHT, components = [] }: PanelOptions = {},
): Screen {
  const root = node('Panel', { size: [720, 430], widget: FILL, components: [behaviour, ...components] }, [
    scroller({ widget: { ...FILL, top: headerHeight } }, rows),
    plate('Rule', 'solid', across(12, 12, headerHeight - 1, 2), [], '#9c835866'),
    ...header,
  ]);
  return { ...prefab(behaviour.type, root), tab };
}
