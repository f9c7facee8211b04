// What a person or a thing would say now.
import { SPOTS, type SpotId } from '../../../data/story/maps';
import { QUEST_IDS, QUESTS, type QuestId } from '../../../data/story/quests';
import type { TalkId } from '../../../data/text/story/script';
import type { GameState } from '../../core';
import { hasHeard, isDue } from './cues';
import { isTaken, statusOf } from './quests';

interface Topic {
  talk: TalkId;
  kind: 'hand_in' | 'goal' | 'offer' | 'chat';
}

/** A clue that has been heard is a witness's small talk until the case is closed. */
const URGENCY: readonly Topic['kind'][] = ['hand_in', 'goal', 'offer', 'chat'];

function questTopic(state: GameState, quest: QuestId, spot: SpotId): Topic | undefined {
  const { giver, taker = giver, goal } = QUESTS[quest];
  if (spot === giver && statusOf(state, quest) === 'offered') return { talk: `${quest}_offer`, kind: 'offer' };
  if (spot === taker && statusOf(state, quest) === 'ready') return { talk: `${quest}_done`, kind: 'hand_in' };
  if ('talk' in goal && spot === goal.spot && statusOf(state, quest) === 'under_way')
    return { talk: goal.talk, kind: 'goal' };
  const clue = 'clues' in goal && goal.clues.find(([witness]) => witness === spot)?.[1];
  if (clue && isTaken(state, quest)) return { talk: clue, kind: hasHeard(state.story, clue) ? 'chat' : 'goal' };
}

export function topicOf(state: GameState, id: SpotId): Topic | undefined {
  const spot = SPOTS[id];
  if (!('says' in spot)) return undefined;
  const topics = QUEST_IDS.flatMap((quest) => questTopic(state, quest, id) ?? []);
  const pressing = URGENCY.flatMap((kind) => topics.filter((topic) => topic.kind === kind));
  const chat = spot.says.filter((talk) => isDue(state.story, talk)).pop();
  return pressing.shift() ?? (chat && { talk: chat, kind: 'chat' });
}
