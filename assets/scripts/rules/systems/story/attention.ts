import { QUEST_IDS } from '../../../data/story/quests';
import type { GameState } from '../../core';
import { statusOf } from './quests';

/** The story has not been begun, or a quest only needs handing in. */
export function hasStoryWork(state: GameState): boolean {
  return state.story.heard.length === 0 || QUEST_IDS.some((quest) => statusOf(state, quest) === 'ready');
}
