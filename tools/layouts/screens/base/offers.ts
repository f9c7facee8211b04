// The card that every list of the base is made of.
import { asset, layout, node, part, prefab, ref, script } from '../../language';
import type { ComponentLayout, NodeLayout, NodeOptions } from '../../language';
import { enterTarget } from '../guide/landmarks';
import { oddsShift, oddsShiftOf } from '../odds';
import { across, blank, centred, fromLeft, fromRight, plate, spriteOf, tappable, textButton, TOUCH } from '../parts';
import { sectionBox } from '../popup';
import { scroller } from '../scroller';
import { labelOf, LEFT, text } from '../text';

const CHIPS = ['FirstCost', 'SecondCost', 'ThirdCost'];

function plainCostChip(name: string, index: number): NodeLayout {
  const behaviour = script('MaterialChip', {
    icon: spriteOf('Icon'),
    infoPopup: asset.prefab('ItemInfoUI'),
    heldLabel: labelOf('Count'),
    neededLabel: labelOf('Needed'),
  });
  return node(name, tappable(centred(96 + index * 192, 0, 192, TOUCH), behaviour), [
    blank('Icon', centred(-60, 0, 60)),
    text('Count', '12', centred(38, 15, 120, 32), LEFT),
    text('Needed', '需 40', centred(38, -15, 120, 32), { hue: 'muted', ...LEFT }),
  ]);
}

const costChip = part('CostChip', plainCostChip, 'Cost', 0);

const row = script('OfferRow', {
  box: ref('.', 'cc.UITransform'),
  icon: spriteOf('Picture'),
  nameLabel: labelOf('Name'),
  statusLabel: labelOf('Status'),
  detailLabel: labelOf('Detail'),
  costRow: ref('Cost'),
  chips: CHIPS.map((name) => ref(name, 'MaterialChip')),
  button: ref('Act', 'TextButton'),
  odds: oddsShiftOf('Odds'),
  landmark: ref('Act', 'Landmark'),
});

/** Its parts hang from its top, since it grows downwards. */
export const OFFER_ROW = prefab(
  'OfferRow',
  plate('Card', 'card', { ...sectionBox(278), anchor: [0.5, 1], widget: { left: 0, right: 0 }, components: [row] }, [
    blank('Picture', fromLeft(14, 16, 96, 96)),
    text('Name', '丹炉', across(120, 176, 10, 44), { size: 30, ...LEFT }),
    text('Status', '已建 0/2', across(120, 172, 52, 64), { hue: 'muted', wrap: true, ...LEFT }),
    text('Detail', '烧火', across(20, 14, 116, 66), { wrap: true, ...LEFT }),
    oddsShift('Odds', { size: [570, 34], widget: { left: 20 }, active: false }, { ...LEFT, inFull: true }),
    node('Cost', { size: [0, 0], widget: { left: 14 } }, CHIPS.map(costChip)),
    enterTarget(textButton('Act', fromRight(10, 20, 160, TOUCH), { size: 24 })),
  ]),
);

const offerList = (): ComponentLayout => script('OfferList', { rowPrefab: asset.prefab('OfferRow') });

export const OFFERS = ref('Offers', 'OfferList');

/** As tall as its rows. */
export function offers(box: NodeOptions): NodeLayout {
  const column = layout({ type: 'column', resize: 'container', spacing: [0, 4] });
  return node('Offers', { ...box, components: [column, offerList()] });
}

export function scrollingOffers(height: number): NodeLayout {
  return scroller(sectionBox(height), [offers(sectionBox(0))]);
}

/** An icon and a figure, for a StockChip's box. */
export function stockChip(): ComponentLayout {
  return script('StockChip', { icon: spriteOf('Icon'), figure: labelOf('Figure') });
}
