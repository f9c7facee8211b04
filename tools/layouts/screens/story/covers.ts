// The title screen, and the story's tab on the main screen.
import { blockInput, FILL, node, script } from '../../language';
import { levelCards } from '../duel/pages';
import { landmark } from '../guide/landmarks';
import { listRow, panel, panelTitle } from '../panel';
import {
  across,
  blank,
  centred,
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
import { LACQUER, scroll } from './parts';

const GIFTS = ['Gift1', 'Gift2', 'Gift3', 'Gift4', 'Gift5', 'Gift6'];

const COVER = {
  picture: spriteOf('Picture'),
  chapterLabel: labelOf('Chapter'),
  summaryLabel: labelOf('Summary'),
  enterButton: textButtonOf('Enter'),
};

const title = script('TitleScreen', {
  ...COVER,
  titleLabel: labelOf('Title'),
  bundlesLabel: labelOf('Bundles'),
  roadButton: textButtonOf('Road'),
});

export const TITLE_SCREEN = plate(
  'TitleScreen',
  'solid',
  { widget: FILL, active: false, components: [blockInput(), title] },
  [
    text('Title', '天庭死信', centred(0, 510, 660, 110), { size: 80, hue: 'gold', brush: true }),
    scroll({ at: [0, 160] }),
    picture('Seal', 'seal', { at: [290, -30] }),
    text('Chapter', '第一回', centred(0, -160, 660, 64), { size: 46, brush: true, hue: 'cream' }),
    text('Summary', '1 级', centred(0, -218, 660, 38), { size: 26, hue: 'brass' }),
    text('Bundles', '三捆信', centred(0, -258, 660, 38), { size: 26, hue: 'brass' }),
    textButton('Enter', centred(0, -360, 420, 104), { size: 38 }),
    textButton('Road', centred(0, -474, 420, 96), { size: 30 }),
    phrase('Note', 'story.road_runs', centred(0, -566, 680, 38), { hue: 'brass' }),
  ],
  LACQUER,
);

export const STORY_PANEL = panel(
  {
    id: 'story',
    icon: 'icon_story',
    caption: 'feature.story.name',
    topic: 'story',
    venues: ['story'],
    opensWith: 'story',
  },
  script('StoryPanel', {
    ...COVER,
    goalLabel: labelOf('Goal'),
    giftsLabel: labelOf('Gifts'),
    comingLabel: labelOf('Coming'),
    giftIcons: GIFTS.map(spriteOf),
  }),
  [
    panelTitle('story.title'),
    text('Summary', '1 级', across(152, 222, 34, 36), { hue: 'muted', ...LEFT }),
    landmark('enter_story', textButton('Enter', fromRight(12, 6, 208, TOUCH), { size: 32 })),
  ],
  [
    plate('Act', 'card', listRow(196), [
      blank('Picture', fromLeft(14, 14, 252, 168)),
      text('Chapter', '第一回', across(280, 14, 12, 46), { size: 34, brush: true, hue: 'darkRed', ...LEFT }),
      text('Goal', '去找高太公', across(280, 14, 56, 66), { wrap: true, ...LEFT }),
      node(
        'Icons',
        fromLeft(276, 122, 396, 64),
        GIFTS.map((name, index) => blank(name, fromLeft(index * 66, 0, 64, 64))),
      ),
    ]),
    text(
      'Gifts',
      '还可得',
      { size: [672, 68], widget: { left: 24, right: 24 } },
      { hue: 'muted', grow: true, ...LEFT },
    ),
    text(
      'Coming',
      '第 4 回开场',
      { size: [672, 36], widget: { left: 24, right: 24 } },
      { hue: 'darkRed', grow: true, ...LEFT },
    ),
    ...levelCards(),
  ],
);
