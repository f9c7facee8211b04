import { FILL, node, prefab, script, type ComponentLayout, type FileLayout, type NodeLayout } from '../../language';
import { armsPage, PIECE_ROW, wareList } from '../duel/arms';
import { trainingHold } from '../economy/training';
import { listRow } from '../panel';
import {
  across,
  blank,
  fromLeft,
  fromRight,
  picture,
  plate,
  spriteOf,
  textButton,
  textButtonOf,
  TOUCH,
} from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';
import { footButton, purse, sheet } from './parts';
import { tabbedPages } from './tabs';

const row = (button: string): ComponentLayout =>
  script('RemedyRow', {
    icon: spriteOf('Icon'),
    nameLabel: labelOf('Name'),
    heldLabel: labelOf('Held'),
    useLabel: labelOf('Use'),
    blurbLabel: labelOf('Blurb'),
    priceLabel: labelOf('Price'),
    button: textButtonOf(button),
  });

const wareRow = (name: string, button: string, repeats: boolean): FileLayout =>
  prefab(
    name,
    plate('Card', 'card', listRow(180, row(button)), [
      blank('Icon', fromLeft(14, 28, 96, 96)),
      text('Name', '草药膏', across(122, 356, 12, 46), { size: 36, brush: true, ...LEFT }),
      text('Held', '持有 0', fromRight(196, 18, 160, 36), { hue: 'muted', align: 'right' }),
      text('Use', '恢复 80 气血', across(122, 196, 58, 70), { wrap: true, ...LEFT }),
      text('Blurb', '外敷', across(24, 16, 132, 36), { hue: 'muted', ...LEFT }),
      picture('Coin', 'coin', fromRight(134, 12, 28, 28)),
      text('Price', '500', fromRight(14, 8, 114, 34), { size: 26, ...LEFT }),
      textButton(button, fromRight(10, 44, 176, TOUCH), { size: 26, repeats }),
    ]),
  );

// A sale does not repeat under a held finger: the next ware would slide beneath it.
export const SHOP_ROWS = [wareRow('RemedyRow', 'Buy', true), wareRow('SaleRow', 'Sell', false), PIECE_ROW];

function waresPage(name: string, selling: boolean): NodeLayout {
  const { wiring, nodes } = wareList(selling ? 76 : 6, selling ? 'SaleRow' : 'RemedyRow', 'duel.shop.nothing');
  const terms = phrase('Terms', 'duel.shop.terms', across(24, 24, 4, 68), { hue: 'muted', wrap: true });
  const behaviour = script('WaresPage', { selling, ...wiring });
  return node(name, { widget: FILL, components: [behaviour] }, selling ? [terms, ...nodes] : nodes);
}

const pages = tabbedPages(
  [
    ['BuyRemediesTab', 'duel.tab.remedies', waresPage('BuyPage', false)],
    ['BuyArmsTab', 'duel.tab.arms', armsPage(true)],
    ['SellTab', 'duel.tab.sell', waresPage('SellPage', true)],
  ],
  'BuyRemediesTab',
  { widget: { centreX: 0, top: 236 } },
  { widget: { ...FILL, top: 326, bottom: 160 } },
);

const shop = script('StoryShop', {
  portrait: spriteOf('Keeper/Portrait'),
  keeperLabel: labelOf('Keeper/Name'),
  noteLabel: labelOf('Keeper/Note'),
  tabs: pages.refs,
  leaveButton: textButtonOf('Leave'),
});

export const SHOP = sheet('Shop', shop, [
  node('Keeper', across(12, 12, 96, 116), [
    blank('Portrait', fromLeft(8, 4, 108, 108)),
    text('Name', '钱掌柜', across(132, 12, 2, 46), { size: 32, hue: 'darkRed', ...LEFT }),
    text('Note', '每样最多带 5 份', across(132, 12, 48, 66), { wrap: true, ...LEFT }),
  ]),
  plate('Counter', 'rod', across(0, 0, 210, 22)),
  ...pages.nodes,
  plate('TopBar', 'top_bar', across(0, 0, 0, 92), [
    phrase('Title', 'story.shop.title', fromLeft(28, 14, 360, 58), { size: 46, hue: 'gold', ...LEFT }),
    purse(fromRight(20, 18, 0, 0)),
  ]),
  { ...trainingHold(), widget: { centreX: 0, bottom: 122 } },
  { ...footButton('Leave', 'right'), widget: { centreX: 0, bottom: 20 } },
]);
