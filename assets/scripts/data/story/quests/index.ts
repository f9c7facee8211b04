import { FIRST_BOOK_QUESTS } from './firstBook';
import { SECOND_BOOK_QUESTS } from './secondBook';

export type { Goal } from './quest';

export const QUESTS = { ...FIRST_BOOK_QUESTS, ...SECOND_BOOK_QUESTS };

export type QuestId = keyof typeof QUESTS;
export const QUEST_IDS = Object.keys(QUESTS) as QuestId[];
