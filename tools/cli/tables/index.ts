import { BASE_TABLES } from './base';
import { BEAST_TABLES } from './beasts';
import { DUEL_TABLES } from './duel';
import { RELIC_TABLES } from './relics';
import { ROAD_TABLES } from './road';
import { STORY_TABLES } from './story';
import { VOW_TABLES } from './vows';
import { WILDS_TABLES } from './wilds';

export const CONTENT_TABLES = [
  ...ROAD_TABLES,
  ...RELIC_TABLES,
  ...VOW_TABLES,
  ...STORY_TABLES,
  ...DUEL_TABLES,
  ...WILDS_TABLES,
  ...BEAST_TABLES,
  ...BASE_TABLES,
];
