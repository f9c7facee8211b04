// The parts of a popup that gives an account: cards of lines and grids of items, in a list that scrolls if it must.
import type { TextKey } from '../../../assets/scripts/data/text';
import { asset, layout, node, part, ref, script, type ComponentLayout, type NodeLayout } from '../language';
import { enterTarget } from './guide/landmarks';
import { centred, fromLeft, fromRight, plate, tappable } from './parts';
import { section, sectionBox } from './popup';
import { moreMark, snugScroller } from './scroller';
import { LEFT, phrase, text, type TextStyle } from './text';

export function column(gap: number, margin = 0): ComponentLayout {
  return layout({ type: 'column', resize: 'container', spacing: [0, gap], padding: { top: margin, bottom: margin } });
}

export function card(name: string, lines: NodeLayout[], ...behaviour: ComponentLayout[]): NodeLayout {
  return plate(name, 'card', { ...sectionBox(200), components: [column(2, 16), ...behaviour] }, lines);
}

function plainLine(name: string, key: TextKey | null, style: TextStyle = {}): NodeLayout {
  const box = fromLeft(24, 4, 380, 36);
  return section(name, 44, [
    key ? phrase('Caption', key, box, LEFT) : text('Caption', '自动', box, LEFT),
    text('Value', '0', fromRight(24, 2, 176, 40), { size: 28, align: 'right', ...style }),
  ]);
}

/** A line of a card. With no key, a component writes its caption. */
export const line = part('AccountLine', plainLine, 'Line', null);

export function subheading(key: TextKey): NodeLayout {
  return section('Subheading', 52, [phrase('Title', key, fromLeft(12, 6, 580, 46), { size: 34, ...LEFT })]);
}

function plainItemChanges(name: string, key: TextKey): NodeLayout {
  const behaviour = script('ItemChanges', { grid: ref('Grid'), cellPrefab: asset.prefab('ItemChange') });
  return node(name, { ...sectionBox(132), components: [column(0), behaviour] }, [
    subheading(key),
    node('Grid', { ...sectionBox(80), components: [layout({ type: 'grid', resize: 'container', columns: 2 })] }),
  ]);
}

export const itemChanges = part('ItemChanges', plainItemChanges, 'Items', 'away.gained.title');

/** Goes under the scroller, which it keeps as tall as its list. */
export function accountActions(name: string, key: TextKey, behaviour?: ComponentLayout): NodeLayout {
  return node('Actions', { ...sectionBox(132), components: [snugScroller(860)] }, [
    moreMark(50, 32),
    enterTarget(
      plate(name, 'button_red', tappable(centred(0, -18, 320, 96), behaviour), [
        phrase('Caption', key, centred(0, 2, 280, 60), { size: 44, hue: 'cream' }),
      ]),
    ),
  ]);
}
