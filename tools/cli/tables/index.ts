import { BASE_TABLES } from './base';
import { ROAD_TABLES } from './road';
import { STORY_TABLES } from './story';
import { WILDS_TABLES } from './wilds';

export const CONTENT_TABLES = [...ROAD_TABLES, ...STORY_TABLES, ...WILDS_TABLES, ...BASE_TABLES];
