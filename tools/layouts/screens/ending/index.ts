import { FEET, FIGURE_SIZE } from '../../../../assets/scripts/data/puppets';
import { BATTLE } from '../../../../assets/scripts/data/tuning';
import { asset, mask, node, ref, script } from '../../language';
import { enterTarget } from '../guide/landmarks';
import {
  blank,
  centred,
  fromLeft,
  fromRight,
  heroPicture,
  numbered,
  plate,
  spriteOf,
  stepButton,
  tappable,
  textButton,
  TOUCH,
} from '../parts';
import { popup, section, sectionBox } from '../popup';
import type { Screen } from '../screen';
import { labelOf, LEFT, phrase, text } from '../text';
import { LEDGER, mentionRow, PAGE, ROAD } from './figures';

const PICTURE_HEIGHT = 405;
const WORDS_TOP = PICTURE_HEIGHT + 12;
const WORDS_HEIGHT = PAGE.height - WORDS_TOP;
/** The party, and the master if he is not in it. */
const CAST = BATTLE.partySize + 1;
const FIGURES = numbered('Figure', CAST);
const TITLES = numbered('Bestowed', CAST);

const tableau = script('Tableau', { back: spriteOf('Back'), figures: FIGURES.map(spriteOf), front: spriteOf('Front') });

const TABLEAU = node('Tableau', { ...fromLeft(0, 0, PAGE.width, PICTURE_HEIGHT), components: [mask(), tableau] }, [
  blank('Back', { size: [PAGE.width, PICTURE_HEIGHT] }),
  node(
    'Cast',
    { at: [-PAGE.width / 2, PICTURE_HEIGHT / 2], scale: PAGE.width / 960 },
    // The leader is the tallest, so he is drawn first.
    FIGURES.map((name) => heroPicture(name, 'wukong', { anchor: [0.5, FEET / FIGURE_SIZE] })),
  ),
  blank('Front', { size: [PAGE.width, PICTURE_HEIGHT] }),
]);

const ending = script('EndingPopup', {
  titleLabel: labelOf('Title'),
  body: ref('Page', 'cc.UIOpacity'),
  tableau: ref('Tableau', 'Tableau'),
  proseLabel: labelOf('Prose'),
  titleList: ref('Titles'),
  titles: TITLES.map((name) => ref(name, 'Mention')),
  ledger: ref('Ledger', 'LedgerPage'),
  road: ref('Road', 'RoadPage'),
  previousButton: ref('Previous', 'GameButton'),
  pageLabel: labelOf('PageNumber'),
  nextButton: ref('Next', 'TextButton'),
});

const usher = script('EndingUsher', { popups: ref('Popups', 'PopupLayer'), endingPopup: asset.prefab('EndingPopup') });

const skip = script('CloseButton', { popup: ref('EndingPopup') });

/** Every page is as tall as the next, so that the buttons stay under the thumb. */
export const ENDING_LAYOUTS: readonly Screen[] = [
  popup(
    ending,
    [
      section('Heading', TOUCH, [
        text('Title', '无底船', fromLeft(4, 10, 480, 68), { size: 50, brush: true, ...LEFT }),
        plate('Close', 'button_paper', tappable(fromRight(0, 0, 112, TOUCH), skip), [
          phrase('Caption', 'ending.skip', centred(0, 2, 88, 40), { size: 26 }),
        ]),
      ]),
      node('Page', { ...sectionBox(PAGE.height), opacity: 255 }, [
        TABLEAU,
        text('Prose', '路的尽头是一条河。', fromLeft(4, WORDS_TOP, PAGE.width - 8, WORDS_HEIGHT), {
          size: 26,
          wrap: true,
          ...LEFT,
        }),
        node(
          'Titles',
          { ...fromLeft(0, WORDS_TOP, PAGE.width, WORDS_HEIGHT), active: false },
          TITLES.map((name, place) => mentionRow(name, 0, (place * WORDS_HEIGHT) / CAST, PAGE.width)),
        ),
        LEDGER,
        ROAD,
      ]),
      section('Turning', TOUCH, [
        stepButton('Previous', 'icon_left', fromLeft(0, 0, TOUCH, TOUCH)),
        text('PageNumber', '1 / 8', fromLeft(130, 24, 160, 38), { hue: 'muted' }),
        enterTarget(textButton('Next', fromRight(0, 0, 280, TOUCH))),
      ]),
    ],
    { door: { feature: 'ending', icon: 'emblem_ending' }, dismissible: false, listeners: [usher] },
  ),
];
