import type { TextKey } from '../../../../assets/scripts/data/text';
import { prefab, ref, script, type NodeLayout } from '../../language';
import { helpButton } from '../help/buttons';
import { across, fromLeft, fromRight, plate, textButtonOf, TOUCH } from '../parts';
import { closeButton, heading, popup, sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';
import { itemCell, itemGrid, twoLineButton } from './parts';

function title(key: TextKey): NodeLayout {
  return phrase('Title', key, fromLeft(24, 26, 190, 52), { size: 38, ...LEFT });
}

const sellButton = twoLineButton('Sell', fromRight(12, 10, 190, TOUCH));

export const LOT_CELL = prefab('LotCell', itemCell('Cell'));

export const SELL_POPUP = popup(
  script('SellPopup', {
    valuables: ref('Valuables/Scroller', 'ItemGrid'),
    valuablesButton: textButtonOf('Valuables/Sell'),
    spares: ref('Spares/Scroller', 'ItemGrid'),
    sparesButton: textButtonOf('Spares/Sell'),
    rarityButton: textButtonOf('UpTo'),
    autoHint: labelOf('AutoHint'),
    autoValuablesButton: textButtonOf('AutoValuables'),
    autoGearButton: textButtonOf('AutoGear'),
  }),
  [
    heading('bag.sale.title', closeButton('SellPopup'), helpButton('bag')),
    plate('Auto', 'card', sectionBox(196), [
      title('feature.auto_sell.name'),
      text('AutoHint', '掉落时即卖', across(216, 20, 18, 68), { hue: 'muted', wrap: true, ...LEFT }),
      twoLineButton('AutoValuables', fromLeft(12, 94, 290, TOUCH)),
      twoLineButton('AutoGear', fromRight(12, 94, 290, TOUCH)),
    ]),
    // The sales come last: under the thumb, and clear of the toasts.
    plate('Valuables', 'card', sectionBox(280), [
      title('bag.sale.valuables.title'),
      sellButton,
      itemGrid('Scroller', across(12, 12, 100, 166)),
    ]),
    plate('Spares', 'card', sectionBox(462), [
      title('bag.sale.spares.title'),
      twoLineButton('UpTo', fromRight(204, 10, 220, TOUCH)),
      sellButton,
      phrase('Rule', 'bag.sale.spares.rule', across(24, 24, 98, 68), { hue: 'muted', wrap: true, ...LEFT }),
      itemGrid('Scroller', across(12, 12, 168, 280)),
    ]),
  ],
);
