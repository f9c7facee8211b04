import { asset, ref, script } from '../../language';
import { choiceGrid, choiceHeading } from '../choices';
import { centred } from '../parts';
import { closeButton, popup, section, sectionBox } from '../popup';
import { scroller, snugness } from '../scroller';
import { labelOf, phrase, text } from '../text';

export const PLACE_POPUP = popup(
  script('PlacePopup', {
    titleLabel: labelOf('Heading/Title'),
    meaningLabel: labelOf('Meaning'),
    fielded: ref('Fielded'),
    benchHeading: ref('BenchHeading'),
    benched: ref('Benched'),
    leaderNote: ref('LeaderNote'),
    choicePrefab: asset.prefab('HeroChoice'),
  }),
  [
    section('Heading', 88, [
      text('Title', '谁站前排', centred(0, 0, 440, 72), { size: 50, brush: true }),
      closeButton('PlacePopup'),
    ]),
    text('Meaning', '前排挨打多。', sectionBox(68), { hue: 'muted', wrap: true }),
    scroller(sectionBox(860), [
      choiceHeading('PartyHeading', 'place.trade'),
      choiceGrid('Fielded'),
      choiceHeading('BenchHeading', 'place.bench'),
      choiceGrid('Benched'),
      phrase('LeaderNote', 'place.leader', sectionBox(66), { hue: 'muted', wrap: true }),
    ]),
    snugness(860),
  ],
);
