import { node, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { across, blank, centred, fromLeft, fromRight, picture, plate, spriteOf, tappable } from '../parts';
import { sectionBox } from '../popup';
import { labelOf, LEFT, text } from '../text';

export const BEAST_ROW_HEIGHT = 100;

export function beastRow(name: string, box: NodeOptions = sectionBox(BEAST_ROW_HEIGHT)): NodeLayout {
  const behaviour = script('BeastRow', {
    card: spriteOf('.'),
    portrait: spriteOf('Face'),
    vacancy: ref('Vacancy'),
    nameLabel: labelOf('Holder'),
    traitsLabel: labelOf('Traits'),
  });
  return plate(name, 'card', tappable(box, behaviour, 1), [
    blank('Face', fromLeft(14, 10, 80, 80)),
    node('Vacancy', fromLeft(14, 10, 80, 80), [picture('Paw', 'icon_wilds', centred(0, 0, 52), 'muted')]),
    text('Holder', '随行灵兽：雪狮', across(106, 64, 12, 40), { size: 28, ...LEFT }),
    text('Traits', '护主，爱挠', across(106, 64, 52, 34), { hue: 'jade', ...LEFT }),
    picture('Swap', 'icon_swap', fromRight(20, 30, 40, 40), 'muted'),
  ]);
}
