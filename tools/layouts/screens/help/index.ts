import { TOPIC_IDS, TOPICS, type TopicId } from '../../../../assets/scripts/data/help/topics';
import {
  asset,
  carrying,
  layout,
  node,
  part,
  prefab,
  ref,
  script,
  type FileLayout,
  type NodeLayout,
} from '../../language';
import { blank, centred, fromLeft, picture, plate, spriteOf, tappable, TOUCH } from '../parts';
import { closeButton, heading, popup, sectionBox } from '../popup';
import { featureDoors, type Screen } from '../screen';
import { scroller } from '../scroller';
import { labelOf, LEFT, phrase, text } from '../text';

const PAGE_HEIGHT = 960;
const TOPIC_HEIGHT = 136;
const TEXT_WIDTH = 560;

const entryCard = script('EntryCard', {
  icon: spriteOf('Icon'),
  nameLabel: labelOf('Name'),
  meaningLabel: labelOf('Meaning'),
});

const column = layout({ type: 'column', resize: 'container', padding: { top: 14, bottom: 18 } });

const ENTRY_CARD = prefab(
  'EntryCard',
  plate('Card', 'card', { ...sectionBox(140), components: [column, entryCard] }, [
    node('Head', { size: [TEXT_WIDTH, 44] }, [
      blank('Icon', fromLeft(0, 5, 34, 34)),
      text('Name', '暴击率', fromLeft(44, 0, TEXT_WIDTH - 44, 44), { size: 28, hue: 'darkRed', ...LEFT }),
    ]),
    text('Meaning', '打出暴击的机会。', { size: [TEXT_WIDTH, 64] }, { grow: true, ...LEFT }),
  ]),
);

function entryList(): NodeLayout {
  const behaviour = script('EntryList', {
    scroller: ref('.', 'cc.ScrollView'),
    list: ref('List'),
    cardPrefab: asset.prefab('EntryCard'),
  });
  const list = scroller(sectionBox(PAGE_HEIGHT));
  return carrying(list, behaviour);
}

function plainTopicCard(id: TopicId): NodeLayout {
  return plate(id, 'card', tappable({ size: [302, TOPIC_HEIGHT] }, script('TopicCard', { topic: id })), [
    picture('Face', 'round_button', centred(0, 20, 74)),
    picture('Icon', TOPICS[id].icon, centred(0, 22, 42), 'darkRed'),
    phrase('Caption', `help.topic.${id}`, centred(0, -36, 270, 42), { size: 28 }),
  ]);
}

const topicCard = part('TopicCard', plainTopicCard, TOPIC_IDS[0]);

function contents(): NodeLayout {
  const grid = layout({ type: 'grid', spacing: [4, 0], columns: 2 });
  const height = Math.ceil(TOPIC_IDS.length / 2) * TOPIC_HEIGHT;
  const topics = node('Topics', { ...sectionBox(height), components: [grid] }, TOPIC_IDS.map(topicCard));
  return { ...scroller(sectionBox(PAGE_HEIGHT), [topics]), name: 'Contents' };
}

const HANDBOOK_POPUP = popup(
  script('HandbookPopup', {
    contents: ref('Contents'),
    topicCards: TOPIC_IDS.map((id) => ref(id, 'TopicCard')),
    backButton: ref('Back', 'GameButton'),
    topicLabel: labelOf('Topic'),
    page: ref('Scroller', 'EntryList'),
  }),
  [
    heading(
      'help.title',
      node('Back', tappable(fromLeft(-6, 0, TOUCH, TOUCH)), [
        picture('Icon', 'icon_left', centred(0, 0, 44), 'darkRed'),
      ]),
      closeButton('HandbookPopup'),
    ),
    text('Topic', '属性', sectionBox(44), { size: 30, hue: 'darkRed' }),
    contents(),
    entryList(),
  ],
);

const CREDITS_POPUP = popup(script('CreditsPopup', { page: ref('Scroller', 'EntryList') }), [
  heading('credits.title', closeButton('CreditsPopup')),
  entryList(),
]);

/** In the handbook, a feature has the icon of its door. */
export function helpLayouts(screens: readonly Screen[]): FileLayout[] {
  const icons = featureDoors(screens).map(({ feature, icon }) => script('EntryIcon', { feature, icon }));
  const { root } = HANDBOOK_POPUP;
  const handbook = { ...HANDBOOK_POPUP, root: carrying(root, ...icons) };
  return [ENTRY_CARD, handbook, CREDITS_POPUP];
}
