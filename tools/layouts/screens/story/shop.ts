import { asset, FILL, node, prefab, ref, script } from '../../language';
import { trainingHold } from '../economy';
import { listRow, scroller } from '../panel';
import { across, blank, fromLeft, fromRight, picture, plate, spriteOf, textButton, TOUCH } from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';
import { footButton, purse, sheet, textButtonOf } from './parts';

const row = script('RemedyRow', {
  icon: spriteOf('Icon'),
  nameLabel: labelOf('Name'),
  heldLabel: labelOf('Held'),
  useLabel: labelOf('Use'),
  blurbLabel: labelOf('Blurb'),
  priceLabel: labelOf('Price'),
  button: textButtonOf('Buy'),
});

const REMEDY_ROW = prefab(
  'RemedyRow',
  plate('Card', 'card', listRow(180, row), [
    blank('Icon', fromLeft(14, 28, 96, 96)),
    text('Name', '草药膏', across(122, 356, 12, 46), { size: 36, brush: true, ...LEFT }),
    text('Held', '持有 0', fromRight(196, 18, 160, 36), { hue: 'muted', align: 'right' }),
    text('Use', '恢复 80 气血', across(122, 196, 58, 70), { wrap: true, ...LEFT }),
    text('Blurb', '外敷', across(24, 16, 132, 36), { hue: 'muted', ...LEFT }),
    picture('Coin', 'coin', fromRight(134, 12, 28, 28)),
    text('Price', '500', fromRight(14, 8, 114, 34), { size: 26, ...LEFT }),
    textButton('Buy', fromRight(10, 44, 176, TOUCH), { size: 26, repeats: true }),
  ]),
);

export const SHOP_ROWS = [REMEDY_ROW];

const shop = script('StoryShop', {
  portrait: spriteOf('Keeper/Portrait'),
  keeperLabel: labelOf('Keeper/Name'),
  noteLabel: labelOf('Keeper/Note'),
  list: ref('List'),
  rowPrefab: asset.prefab('RemedyRow'),
  leaveButton: textButtonOf('Leave'),
});

export const SHOP = sheet('Shop', shop, [
  node('Keeper', across(12, 12, 100, 156), [
    blank('Portrait', fromLeft(8, 8, 140, 140)),
    text('Name', '钱掌柜', across(164, 12, 12, 52), { size: 40, brush: true, hue: 'darkRed', ...LEFT }),
    text('Note', '每样最多带 5 份', across(164, 12, 66, 76), { size: 26, wrap: true, ...LEFT }),
  ]),
  plate('Counter', 'rod', across(0, 0, 256, 22)),
  scroller({ widget: { ...FILL, top: 284, bottom: 160 } }),
  plate('TopBar', 'top_bar', across(0, 0, 0, 92), [
    phrase('Title', 'story.shop.title', fromLeft(28, 14, 360, 58), { size: 46, hue: 'gold', ...LEFT }),
    purse(fromRight(20, 18, 0, 0)),
  ]),
  { ...trainingHold(), widget: { centreX: 0, bottom: 122 } },
  { ...footButton('Leave', 'right'), widget: { centreX: 0, bottom: 20 } },
]);
