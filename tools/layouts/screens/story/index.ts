import { FILL, node, ref, script } from '../../language';
import { gameScene } from '../gameScene';
import type { Screen } from '../screen';
import { MAP_SHEETS, mapView } from '../world';
import { STORY_PANEL, TITLE_SCREEN } from './covers';
import { DIALOGUE, HISTORY_LINE, HISTORY_POPUP } from './dialogue';
import { BANNERS, EXPLORING } from './exploring';
import { GAME_MENU, QUEST_ROW } from './gameMenu';
import { SHOP, SHOP_ROWS } from './shop';

const director = script('StoryScene', {
  titleScreen: ref('TitleScreen'),
  explorer: ref('Exploring', 'Explorer'),
  dialogue: ref('Dialogue', 'DialogueBox'),
  shop: ref('Shop'),
  gameMenu: ref('GameMenu'),
});

const STORY_SCENE = gameScene('Story', {
  sheets: [...MAP_SHEETS, 'world/folk'],
  toasts: { line: 96, under: ['Exploring/Tracker', 'Exploring/MazeSign', 'Cutscene/Heading'], reach: 400 },
  content: [
    node(
      'Story',
      { widget: FILL, components: [director, script('StoryMap', { map: ref('Map', 'MapView'), banners: BANNERS })] },
      [mapView(0.8), EXPLORING, DIALOGUE, SHOP, GAME_MENU, TITLE_SCREEN],
    ),
  ],
});

export const STORY_LAYOUTS: Screen[] = [STORY_SCENE, STORY_PANEL, HISTORY_POPUP, HISTORY_LINE, ...SHOP_ROWS, QUEST_ROW];
