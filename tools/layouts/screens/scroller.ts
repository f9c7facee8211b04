// A list that scrolls, and the sections that keep one as tall as its list.
import { FILL, layout, mask, node, part, ref, script, scrollView } from '../language';
import type { ComponentLayout, NodeLayout, NodeOptions } from '../language';
import { centred, picture, TOUCH } from './parts';
import { sectionBox } from './popup';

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

/** It shows while there is more below. */
export function moreMark(y: number, size: number): NodeLayout {
  return picture('More', 'icon_right', { ...centred(0, y, size), angle: -90 }, 'darkRed');
}

/** Keeps the nearest scroller as tall as its list. It needs a `moreMark`. */
export function snugScroller(mostHeight: number): ComponentLayout {
  return script('SnugScroller', {
    scroller: ref('Scroller', 'cc.ScrollView'),
    frame: ref('Scroller', 'cc.UITransform'),
    list: ref('List', 'cc.UITransform'),
    moreMark: ref('More'),
    mostHeight,
  });
}

/** A popup's section for under its scroller, with nothing but that mark. */
export function snugness(mostHeight: number): NodeLayout {
  return node('Snugness', { size: [608, 20], components: [snugScroller(mostHeight)] }, [moreMark(0, 32)]);
}

/** The last section of a popup whose scroller takes all the room that the heading and these leave. */
export function actionBar(popupName: string, actions: NodeLayout[], components: ComponentLayout[] = []): NodeLayout {
  const fullHeight = script('FullHeight', {
    screen: ref(popupName, 'cc.UITransform'),
    scroller: ref('.', 'SnugScroller'),
    otherHeight: 296,
  });
  return node('Actions', { ...sectionBox(TOUCH + 20), components: [snugScroller(800), fullHeight, ...components] }, [
    moreMark(48, 24),
    ...actions,
  ]);
}
