import { QUEST_IDS } from '../../../data/story/quests';
import type { GameState } from '../../core';
import { waitingAct } from './acts';
import { statusOf } from './quests';

/** The story or a new act has not been begun, or a quest only needs handing in. */
export function hasStoryWork(state: GameState): boolean {
  if (state.story.heard.length === 0 || waitingAct(state)) return true;
  return QUEST_IDS.some((quest) => statusOf(state, quest) === 'ready');
}
