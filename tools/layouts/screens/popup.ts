// The frame of a popup: a veil, and a sheet as tall as the sections that are showing.
import type { TextKey } from '../../../assets/scripts/data/text';
import { blockInput, FILL, layout, node, part, prefab, ref, script } from '../language';
import type { ComponentLayout, NodeLayout, NodeOptions } from '../language';
import { centred, fromRight, picture, plate, tappable, textButton, TOUCH } from './parts';
import type { Screen } from './screen';
import { phrase } from './text';

const SECTION_WIDTH = 608;
export const VEIL = '#15120fc8';

export function sectionBox(height: number): NodeOptions {
  return { size: [SECTION_WIDTH, height] };
}

export function section(name: string, height: number, children: NodeLayout[]): NodeLayout {
  return node(name, sectionBox(height), children);
}

function closer(popupName: string): ComponentLayout {
  return script('CloseButton', { popup: ref(popupName) });
}

function plainCloseButton(popupName: string): NodeLayout {
  return node('Close', tappable(fromRight(-6, 0, TOUCH, TOUCH), closer(popupName)), [
    picture('Icon', 'icon_close', centred(0, 0, 44), 'darkRed'),
  ]);
}

export const closeButton = part('CloseButton', plainCloseButton, 'Popup');

export function heading(key: TextKey, ...beside: NodeLayout[]): NodeLayout {
  return section('Heading', TOUCH, [phrase('Title', key, centred(0, 0, 420, 72), { size: 54 }), ...beside]);
}

export function tabRow(...names: [string, string, string]): NodeLayout {
  const tabs = names.map((name, index) => textButton(name, centred((index - 1) * 204, 0, 200, TOUCH), { size: 26 }));
  return section('Tabs', TOUCH, tabs);
}

interface PopupOptions extends Pick<Screen, 'door' | 'listeners'> {
  /** The prefab's, if it is not its component's. */
  name?: string;
  /** It needs a `closeButton` among its sections, and closes on a tap outside too. */
  dismissible?: boolean;
  /** It takes no answer before it can be read. */
  asks?: boolean;
}

function plainFrame(popupName: string, dismissible: boolean, sections: NodeLayout[]): NodeLayout {
  const column = layout({ type: 'column', resize: 'container', spacing: [0, 6], padding: { top: 36, bottom: 48 } });
  const veil = dismissible
    ? tappable({ widget: FILL }, closer(popupName), 1)
    : { widget: FILL, components: [blockInput()] };
  return node('PopupFrame', { widget: FILL }, [
    plate('Veil', 'solid', veil, [], VEIL),
    plate('Sheet', 'popup', { size: [696, 800], components: [column, blockInput(), script('PopupSheet')] }, sections),
  ]);
}

const frame = part('PopupFrame', plainFrame, 'Popup', true, []);

export function popup(behaviour: ComponentLayout, sections: NodeLayout[], options: PopupOptions = {}): Screen {
  const { name = behaviour.type, dismissible = true, asks = false, door, listeners } = options;
  const components = [behaviour, script('FirstMoment', { asks })];
  const root = node('Popup', { size: [720, 1280], widget: FILL, components }, [frame(name, dismissible, sections)]);
  return { ...prefab(name, root), door, listeners };
}
