import type { EndingId } from '../../assets/scripts/data/story/acts';
import { PLACES, SPOTS, type SpotId } from '../../assets/scripts/data/story/maps';
import { QUEST_IDS, QUESTS, type QuestId } from '../../assets/scripts/data/story/quests';
import type { TalkId } from '../../assets/scripts/data/text/story/script';
import { dispatch, type Game, type GameState } from '../../assets/scripts/rules';
import { isOpen } from '../../assets/scripts/rules/core';
import {
  choicesOf,
  currentAct,
  directionOf,
  hasHeard,
  isTaken,
  mainQuest,
  movesTo,
  moveTowards,
  nextStop,
  spotsInReach,
  statusOf,
  topicOf,
  trackedQuest,
  type Stop,
} from '../../assets/scripts/rules/systems/story';
import { patchUp, playDuelTurn } from './duel';
import { shopOnce } from './duelShopping';

/** It takes a reply that leads to its ending. Elsewhere it takes each first reply, or for "returned" each last. */
function reply(game: Game, choices: TalkId[], ending: EndingId): void {
  const stays = choices.filter((choice) => !directionOf(choice).travelsTo);
  const wanted = [directionOf(ending).after].flat();
  const preferred = stays
    .filter((choice) => wanted.includes(choice))
    .concat(ending === 'returned' ? stays.reverse() : stays);
  preferred.some((choice) => !dispatch(game, { type: 'ChooseReply', choice }));
}

/** A shut chest, a quest's mark, or a shop or a dungeon's shrine that it has not been to. */
function isWorthAVisit(state: GameState, id: SpotId): boolean {
  if ('holds' in SPOTS[id]) return !state.story.opened.includes(id);
  const topic = topicOf(state, id);
  if (!topic) return false;
  if (topic.talk === 'cave_shrine') return state.story.shrine !== id;
  return topic.kind !== 'chat' || (directionOf(topic.talk).leadsTo === 'shop' && !hasHeard(state.story, topic.talk));
}

/** Side quests in the act's dungeon are finished before the act is. */
function questInHand(state: GameState): QuestId | undefined {
  const act = currentAct(state.story);
  const main = mainQuest(state);
  const finale = QUEST_IDS.filter((id) => QUESTS[id].act === act && QUESTS[id].isMain).pop();
  const isClosing = main && main === finale && statusOf(state, main) === 'ready';
  const unfinished = QUEST_IDS.find(
    (id) => QUESTS[id].act === act && isTaken(state, id) && statusOf(state, id) === 'under_way',
  );
  return (isClosing ? unfinished : undefined) ?? main ?? trackedQuest(state);
}

function chooseStop(state: GameState): Stop | undefined {
  const { story } = state;
  const quest = questInHand(state);
  const [spot] = spotsInReach(story)
    .filter((id) => isWorthAVisit(state, id))
    .sort((a, b) => movesTo(story, a) - movesTo(story, b));
  return spot ? { spot } : quest && nextStop(state, quest);
}

function explore(game: Game): void {
  const { story } = game.state;
  if (PLACES[story.place].prowlers) patchUp(game);
  const stop = chooseStop(game.state);
  if (!stop) return;
  let move = moveTowards(story, stop.spot);
  if (move.type === 'UseSpot') dispatch(game, move);
  while (move.type === 'StoryStep' && !dispatch(game, move)) move = moveTowards(story, stop.spot);
}

/** One decision: a line, a turn, a purchase or a second's walk. It does every quest that is open, and then nothing. */
export function tendStory(game: Game, ending: EndingId = 'delivered'): void {
  const { state } = game;
  if (!isOpen(state, 'story')) return;
  switch (state.story.mode) {
    case 'main_menu':
      return void dispatch(game, { type: 'EnterStory' });
    case 'explore':
      return trackedQuest(state) && explore(game);
    case 'dialogue':
    case 'cutscene': {
      const choices = choicesOf(state.story);
      return choices.length > 0 ? reply(game, choices, ending) : void dispatch(game, { type: 'NextLine' });
    }
    case 'battle':
      return playDuelTurn(game);
    case 'battle_result':
      return void dispatch(game, { type: 'LeaveBattle' });
    case 'shop':
      return shopOnce(game) ? undefined : void dispatch(game, { type: 'ResumeStory' });
    case 'game_menu':
      return void dispatch(game, { type: 'ResumeStory' });
  }
}
