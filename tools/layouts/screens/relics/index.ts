import { asset, ref, script } from '../../language';
import { helpButton } from '../help/buttons';
import { closeButton, heading, popup, sectionBox, tabRow } from '../popup';
import type { Screen } from '../screen';
import { scroller } from '../scroller';
import { labelOf, text } from '../text';
import { RELIC_ROW } from './cards';
import { OFFER_PAGE } from './offer';

const RELIC_POPUP = popup(
  script('RelicPopup', {
    offerTab: ref('OfferTab', 'TextButton'),
    heldTab: ref('HeldTab', 'TextButton'),
    allTab: ref('KnownTab', 'TextButton'),
    offerPage: ref('Offer'),
    noteLabel: labelOf('Note'),
    scroller: ref('Scroller', 'cc.ScrollView'),
    list: ref('List'),
    rowPrefab: asset.prefab('RelicRow'),
  }),
  [
    heading('feature.relics.name', closeButton('RelicPopup'), helpButton('lives')),
    tabRow('OfferTab', 'HeldTab', 'KnownTab'),
    OFFER_PAGE,
    text('Note', '轮回时都要还回去。', { ...sectionBox(68), active: false }, { hue: 'muted', wrap: true }),
    scroller({ ...sectionBox(790), active: false }),
  ],
  { door: { feature: 'relics', icon: 'emblem_relics' }, listeners: [script('RelicAnnouncer')] },
);

export const RELIC_LAYOUTS: readonly Screen[] = [RELIC_POPUP, RELIC_ROW];
