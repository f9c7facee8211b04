import { ACTS, type EndingId } from '../../assets/scripts/data/story/acts';
import { PLACES, SPOTS, type SpotId } from '../../assets/scripts/data/story/maps';
import { QUEST_IDS, QUESTS, type QuestId } from '../../assets/scripts/data/story/quests';
import type { TalkId } from '../../assets/scripts/data/text/story/script';
import { dispatch, type Game, type GameState } from '../../assets/scripts/rules';
import { isOpen } from '../../assets/scripts/rules/core';
import {
  choicesOf,
  currentAct,
  directionOf,
  groundIn,
  hasHeard,
  isTaken,
  mainQuest,
  nextStop,
  spotsInReach,
  statusOf,
  stepTowards,
  tileOf,
  topicOf,
  trackedQuest,
  type Stop,
} from '../../assets/scripts/rules/systems/story';
import { findPathBeside } from '../../assets/scripts/rules/world';
import { patchUp, playDuelTurn } from './duel';
import { shopOnce } from './duelShopping';

/** The bundles decide the ending. Elsewhere one ending takes each first reply and the other each last. */
function reply(game: Game, choices: TalkId[], ending: EndingId): void {
  const stays = choices.filter((choice) => !directionOf(choice).travelsTo);
  const preferred = ending === 'delivered' ? stays : stays.reverse();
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
  const main = mainQuest(state.story);
  const isClosing = main === ACTS[act].finale && statusOf(state, main) === 'ready';
  const unfinished = QUEST_IDS.find(
    (id) => QUESTS[id].act === act && isTaken(state, id) && statusOf(state, id) === 'under_way',
  );
  return (isClosing ? unfinished : undefined) ?? main ?? trackedQuest(state);
}

function chooseStop(state: GameState): Stop | undefined {
  const { story } = state;
  const quest = questInHand(state);
  const ground = groundIn(story);
  const steps = (id: SpotId): number => findPathBeside(ground, story.walker.to, tileOf(id))?.length ?? 0;
  const [spot] = spotsInReach(story)
    .filter((id) => isWorthAVisit(state, id))
    .sort((a, b) => steps(a) - steps(b));
  return spot ? { spot } : quest && nextStop(state, quest);
}

function explore(game: Game): void {
  const { story } = game.state;
  if (PLACES[story.place].prowlers) patchUp(game);
  const stop = chooseStop(game.state);
  if (!stop) return;
  let direction = stepTowards(story, stop.spot);
  if (!direction) dispatch(game, { type: 'UseSpot', spot: stop.spot });
  while (direction && !dispatch(game, { type: 'StoryStep', direction })) direction = stepTowards(story, stop.spot);
}

/** One decision: a line, a turn, a purchase or a second's walk. It does every quest, and then nothing. */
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
