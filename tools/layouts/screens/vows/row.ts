import { asset, ref, script, type NodeLayout } from '../../language';
import { blank, centred, fromLeft, picture, plate, spriteOf, tappable } from '../parts';
import { labelOf, LEFT, text } from '../text';
import { column, line, paragraph } from './parts';

/** A section of the rebirth popup. It is about 115 high, and up to 240 when it has a party's changes to tell. */
export function vowRow(): NodeLayout {
  const behaviour = script('VowRow', {
    button: ref('.', 'GameButton'),
    picture: spriteOf('Picture'),
    nextLabel: labelOf('Next'),
    noteLabel: labelOf('Note'),
    vowPopup: asset.prefab('VowPopup'),
  });
  return plate('VowRow', 'card', tappable(column(10, 14, behaviour), undefined, 1), [
    line('Head', 56, [
      blank('Picture', fromLeft(0, 0, 56, 56)),
      text('Next', '来世：不发愿', fromLeft(66, 8, 468, 40), { size: 28, ...LEFT }),
      picture('More', 'icon_right', centred(270, 0, 24), 'muted'),
    ]),
    paragraph('Note', '眼下有1个愿可发。', { hue: 'muted' }),
  ]);
}
