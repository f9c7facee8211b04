import { asset, FILL, layout, node, prefab, ref, script } from '../../language';
import { helpButton } from '../help/buttons';
import {
  blank,
  centred,
  fromLeft,
  fromRight,
  picture,
  plate,
  RAPID,
  spriteOf,
  tappable,
  textButton,
  textButtonOf,
  TOUCH,
} from '../parts';
import { closeButton, heading, popup, sectionBox } from '../popup';
import { scroller } from '../scroller';
import { labelOf, LEFT, text } from '../text';
import { LACQUER, scroll } from './parts';

const CHOICES = ['Choice1', 'Choice2', 'Choice3', 'Choice4'];
const BOX_HEIGHT = 268;
const BOX_BOTTOM = 112;

const behaviour = script('DialogueBox', {
  cutscene: ref('Cutscene'),
  headingLabel: labelOf('Heading'),
  picture: spriteOf('Picture'),
  speaker: ref('Speaker'),
  portrait: spriteOf('Portrait'),
  nameLabel: labelOf('Name'),
  lineLabel: labelOf('Line'),
  moreMark: ref('More'),
  choiceList: ref('Choices'),
  choiceButtons: CHOICES.map(textButtonOf),
  sayButton: textButtonOf('Say'),
  page: ref('Page', 'GameButton'),
  skipButton: textButtonOf('Skip'),
  historyButton: textButtonOf('History'),
  historyPopup: asset.prefab('HistoryPopup'),
});

const choiceColumn = layout({ type: 'column', resize: 'container', spacing: [0, 8] });

export const DIALOGUE = node('Dialogue', { widget: FILL, active: false, components: [behaviour] }, [
  node('Page', tappable({ widget: FILL }, RAPID, 1), [
    plate(
      'Cutscene',
      'solid',
      { widget: FILL },
      [
        text(
          'Heading',
          '第一回',
          { size: [680, 90], widget: { centreX: 0, centreY: 500 } },
          { size: 60, hue: 'gold', brush: true },
        ),
        scroll({ widget: { centreX: 0, centreY: 170 } }),
      ],
      LACQUER,
    ),
    node('Foot', { size: [720, 760], widget: { centreX: 0, bottom: 0 } }, [
      plate('Box', 'card', { size: [696, BOX_HEIGHT], widget: { centreX: 0, bottom: BOX_BOTTOM } }, [
        text(
          'Line',
          '且慢。',
          { at: [0, BOX_HEIGHT / 2 - 40], size: [632, 40], anchor: [0.5, 1] },
          { size: 30, tale: true, grow: true, ...LEFT },
        ),
        picture('More', 'icon_right', fromRight(20, BOX_HEIGHT - 52, 32, 32), 'red'),
        node('Speaker', fromLeft(16, -116, 440, 140), [
          plate('Plate', 'name_plate', fromLeft(126, 78, 300, 56), [
            text('Name', '孙行者', fromLeft(24, 6, 256, 42), { size: 28, hue: 'gold' }),
          ]),
          blank('Portrait', fromLeft(0, 0, 140, 140)),
        ]),
      ]),
      node(
        'Choices',
        { at: [0, 130], size: [640, 0], anchor: [0.5, 0], components: [choiceColumn] },
        CHOICES.map((name) => textButton(name, { size: [640, 100] }, { tale: true, wrap: true })),
      ),
      textButton('History', centred(-258, -322, 180, TOUCH)),
      textButton('Say', centred(0, -322, 300, TOUCH)),
      textButton('Skip', centred(258, -322, 180, TOUCH)),
    ]),
  ]),
]);

export const HISTORY_LINE = prefab(
  'HistoryLine',
  text('Line', '且慢。', sectionBox(36), { size: 26, tale: true, grow: true, ...LEFT }),
);

export const HISTORY_POPUP = popup(
  script('HistoryPopup', {
    scroller: ref('Scroller', 'cc.ScrollView'),
    list: ref('List', 'cc.Layout'),
    linePrefab: asset.prefab('HistoryLine'),
  }),
  [heading('story.history.title', closeButton('HistoryPopup'), helpButton('story')), scroller(sectionBox(860))],
);
