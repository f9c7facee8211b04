import type { TextKey } from '../../../../assets/scripts/data/text';
import { carrying, node, ref, script, type NodeLayout, type NodeOptions, type Ref } from '../../language';
import { centred, textButton, TOUCH } from '../parts';

type Tab = readonly [name: string, caption: TextKey, page: NodeLayout];

/** A row of tabs and their pages, open at the tab called `first`. */
export function tabbedPages(
  tabs: readonly Tab[],
  first: string,
  tabBox: NodeOptions,
  pageBox: NodeOptions,
): { refs: Ref[]; nodes: NodeLayout[] } {
  const pitch = 696 / tabs.length;
  const buttons = tabs.map(([name, caption, page], index) => {
    const button = textButton(name, centred((index - (tabs.length - 1) / 2) * pitch, 0, pitch - 4, TOUCH));
    const tab = script('PageTab', { button: ref('.', 'TextButton'), page: ref(page.name), caption });
    return carrying(button, tab);
  });
  const pages = tabs.map(([name, , page]) => ({ ...page, active: name === first }));
  return {
    refs: tabs.map(([name]) => ref(name, 'PageTab')),
    nodes: [node('Pages', pageBox, pages), node('Tabs', { size: [720, TOUCH], ...tabBox }, buttons)],
  };
}
