// A quest keeps no state of its own: it is read from the talks heard, the foes beaten and the warehouse.
import { QUEST_IDS, QUESTS, type QuestId } from '../../../data/story/quests';
import type { RecipeId } from '../../../data/trade/recipes';
import type { GameState } from '../../core';
import { ownedCount } from '../../party';
import { isActOpen } from './acts';
import { hasHeard, isMet } from './cues';
import type { StoryState } from './state';

type QuestStatus = 'hidden' | 'offered' | 'under_way' | 'ready' | 'done';

export function isDone(story: StoryState, quest: QuestId): boolean {
  return hasHeard(story, `${quest}_done`);
}

export function progressOf({ story, items }: GameState, quest: QuestId): { count: number; of: number } {
  const { goal } = QUESTS[quest];
  switch (goal.kind) {
    case 'talk':
    case 'reach':
      return { count: hasHeard(story, goal.talk) ? 1 : 0, of: 1 };
    case 'inquire':
      return { count: goal.clues.filter(([, talk]) => hasHeard(story, talk)).length, of: goal.clues.length };
    case 'kill':
      return { count: Math.min(story.kills[goal.foe] ?? 0, goal.count), of: goal.count };
    case 'collect':
      return { count: Math.min(ownedCount(items, goal.item), goal.count), of: goal.count };
  }
}

export function statusOf(state: GameState, quest: QuestId): QuestStatus {
  const { story } = state;
  if (isDone(story, quest)) return 'done';
  if (!hasHeard(story, `${quest}_offer`)) {
    const { act, needs } = QUESTS[quest];
    return isActOpen(state, act) && isMet(story, { after: needs }) ? 'offered' : 'hidden';
  }
  const { count, of } = progressOf(state, quest);
  return count < of ? 'under_way' : 'ready';
}

export function isTaken(state: GameState, quest: QuestId): boolean {
  return hasHeard(state.story, `${quest}_offer`) && !isDone(state.story, quest);
}

function isToDo(state: GameState, quest: QuestId): boolean {
  return isActOpen(state, QUESTS[quest].act) && !isDone(state.story, quest);
}

/** None once the story is over, or while its next act waits for the road. */
export function mainQuest(state: GameState): QuestId | undefined {
  return QUEST_IDS.find((id) => QUESTS[id].isMain && isToDo(state, id));
}

/** Without a main quest, whatever is left to do. */
export function trackedQuest(state: GameState): QuestId | undefined {
  return state.story.tracked ?? mainQuest(state) ?? QUEST_IDS.find((id) => isToDo(state, id));
}

/** The main quest, the side quests under way, those on offer, and then what is done, the latest first. */
export function journalOf(state: GameState): QuestId[] {
  const main = mainQuest(state);
  const sides = QUEST_IDS.filter((id) => !QUESTS[id].isMain);
  const open = sides.filter((id) => isTaken(state, id));
  const offered = sides.filter((id) => statusOf(state, id) === 'offered');
  return (main ? [main] : []).concat(open, offered, QUEST_IDS.filter((id) => isDone(state.story, id)).reverse());
}

export function hasLearnt(story: StoryState, recipe: RecipeId): boolean {
  return QUEST_IDS.some((id) => QUESTS[id].reward.recipe === recipe && isDone(story, id));
}
