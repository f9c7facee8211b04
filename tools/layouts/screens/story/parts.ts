import { blockInput, FILL, node, script } from '../../language';
import type { ComponentLayout, NodeLayout, NodeOptions } from '../../language';
import { blank, centred, PAPER, picture, plate, textButton } from '../parts';
import { labelOf, LEFT, text } from '../text';

export const LACQUER = '#1d1916';

/** A page of paper that covers the map. */
export function sheet(name: string, behaviour: ComponentLayout, children: NodeLayout[]): NodeLayout {
  const components = [PAPER, blockInput(), behaviour, script('FirstMoment')];
  return node(name, { widget: FILL, active: false, components }, children);
}

/** One of the two buttons at the foot of a sheet. */
export function footButton(name: string, side: 'left' | 'right'): NodeLayout {
  return textButton(name, { size: [330, 96], widget: { [side]: 20, bottom: 20 } }, { size: 30 });
}

export function purse(box: NodeOptions): NodeLayout {
  const behaviour = script('StoryPurse', { goldLabel: labelOf('Gold') });
  return plate('Purse', 'purse', { ...box, size: [176, 52], components: [behaviour] }, [
    picture('Coin', 'coin', centred(-64, 0, 40)),
    text('Gold', '0', centred(22, 2, 116, 40), { size: 28, hue: 'gold', ...LEFT }),
  ]);
}

/** A cutscene's picture, mounted between the rods of a scroll. */
export function scroll(box: NodeOptions): NodeLayout {
  return plate(
    'Scroll',
    'solid',
    { ...box, size: [696, 496] },
    [
      blank('Picture', centred(0, 0, 672, 448)),
      plate('TopRod', 'rod', centred(0, 248, 720, 22)),
      plate('BottomRod', 'rod', centred(0, -248, 720, 22)),
    ],
    '#e6d8b8',
  );
}
