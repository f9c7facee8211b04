import { asset, FILL, node, prefab, ref, script } from '../../language';
import { armsPage } from '../duel/arms';
import { partyPage, remediesPage, skillsPage } from '../duel/pages';
import { listRow } from '../panel';
import { across, fromLeft, fromRight, plate, spriteOf, tag, textButton, textButtonOf, TOUCH } from '../parts';
import { scroller } from '../scroller';
import { labelOf, LEFT, text } from '../text';
import { footButton, sheet } from './parts';
import { tabbedPages } from './tabs';

const row = script('QuestRow', {
  card: spriteOf('.'),
  kindTag: ref('Kind', 'Tag'),
  nameLabel: labelOf('Name'),
  goalLabel: labelOf('Goal'),
  rewardLabel: labelOf('Reward'),
  trackButton: textButtonOf('Track'),
});

export const QUEST_ROW = prefab(
  'QuestRow',
  plate('Card', 'card', listRow(184, row), [
    tag('Kind', fromLeft(20, 20, 84, 36)),
    text('Name', '房顶上的牛', across(116, 170, 12, 50), { size: 36, brush: true, ...LEFT }),
    text('Goal', '去找高太公', across(20, 160, 64, 38), LEFT),
    text('Reward', '酬劳', across(20, 16, 104, 68), { hue: 'muted', wrap: true, ...LEFT }),
    textButton('Track', fromRight(12, 12, 144, TOUCH), { size: 26 }),
  ]),
);

const journal = script('QuestsPage', {
  noteLabel: labelOf('Note'),
  list: ref('List'),
  rowPrefab: asset.prefab('QuestRow'),
});

const questsPage = node('QuestsPage', { widget: FILL, components: [journal] }, [
  text('Note', '三捆信', across(20, 20, 8, 44), { hue: 'muted' }),
  scroller({ widget: { ...FILL, top: 58 } }),
]);

const pages = tabbedPages(
  [
    ['PartyTab', 'story.menu.party', partyPage()],
    ['ArmsTab', 'duel.tab.arms', armsPage(false)],
    ['SkillsTab', 'story.menu.skills', skillsPage()],
    ['ItemsTab', 'story.menu.items', remediesPage()],
    ['QuestsTab', 'story.menu.quests', questsPage],
  ],
  'QuestsTab',
  { widget: { centreX: 0, bottom: 124 } },
  { widget: { ...FILL, top: 12, bottom: 240 } },
);

const menu = script('GameMenu', {
  tabs: pages.refs,
  resumeButton: textButtonOf('Resume'),
  quitButton: textButtonOf('Quit'),
});

export const GAME_MENU = sheet('GameMenu', menu, [
  ...pages.nodes,
  plate('Rod', 'rod', { size: [720, 22], widget: { left: 0, right: 0, bottom: 218 } }),
  footButton('Quit', 'left'),
  footButton('Resume', 'right'),
]);
