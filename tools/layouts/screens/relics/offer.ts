import { RELIC_RULES } from '../../../../assets/scripts/data/relics';
import { layout, node, ref, script } from '../../language';
import { enterTarget } from '../guide/landmarks';
import { across, centred, fromLeft, fromRight, numbered, stepButton, textButton, TOUCH } from '../parts';
import { section, sectionBox } from '../popup';
import { labelOf, text } from '../text';
import { relicCard } from './cards';

const CARDS = numbered('Card', RELIC_RULES.offered);

const page = script('OfferPage', {
  termsLabel: labelOf('Terms'),
  fightLabel: labelOf('Fight'),
  tradeRow: ref('Trade'),
  tradeLabel: labelOf('Replacing'),
  previousButton: ref('Previous', 'GameButton'),
  nextButton: ref('Next', 'GameButton'),
  cards: CARDS.map((name) => ref(name, 'RelicCard')),
  passButton: ref('Pass', 'TextButton'),
  suggestedButton: ref('TakeSuggested', 'TextButton'),
});

export const OFFER_PAGE = node(
  'Offer',
  { ...sectionBox(864), components: [page, layout({ type: 'column', resize: 'container', spacing: [0, 4] })] },
  [
    section('Preface', 66, [
      text('Terms', '挑一件，用到来世。', across(0, 0, 0, 34)),
      text('Fight', '按200级的队伍演武：', across(0, 0, 33, 33), { hue: 'muted' }),
    ]),
    node('Trade', { ...sectionBox(TOUCH), active: false }, [
      stepButton('Previous', 'icon_left', fromLeft(0, 0, TOUCH, TOUCH)),
      text('Replacing', '带满了，换下照妖镜', centred(0, 0, 420, 44), { size: 26, hue: 'darkRed' }),
      stepButton('Next', 'icon_right', fromRight(0, 0, TOUCH, TOUCH)),
    ]),
    ...CARDS.map(relicCard),
    section('Actions', TOUCH, [
      textButton('Pass', fromLeft(0, 0, 200, TOUCH)),
      enterTarget(textButton('TakeSuggested', fromRight(0, 0, 400, TOUCH))),
    ]),
  ],
);
