// The frame of a panel under the battle: a header that stays, and a list that scrolls.
import type { TextKey } from '../../../assets/scripts/data/text';
import { FILL, node, prefab } from '../language';
import type { ComponentLayout, NodeLayout, NodeOptions } from '../language';
import { across, fromLeft, HAIRLINE, plate } from './parts';
import type { Screen, Tab } from './screen';
import { scroller } from './scroller';
import { LEFT, phrase } from './text';

const HEADER_HEIGHT = 100;

export function panelTitle(key: TextKey): NodeLayout {
  return phrase('Title', key, fromLeft(24, 16, 124, 72), { size: 50, ...LEFT });
}

/** A row of the list, as wide as the panel. */
export function listRow(height: number, ...components: ComponentLayout[]): NodeOptions {
  return { size: [696, height], widget: { left: 12, right: 12 }, components };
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
    plate('Rule', 'solid', across(12, 12, headerHeight - 1, 2), [], HAIRLINE),
    ...header,
  ]);
  return { ...prefab(behaviour.type, root), tab };
}
