import type { PieceId } from '../../../data/duel/equipment';
import type { RemedyId } from '../../../data/duel/remedies';
import type { SpotId } from '../../../data/story/maps';
import { QUESTS, type QuestId } from '../../../data/story/quests';
import type { TalkId } from '../../../data/text/story/script';
import { unlessOpen, type Game, type Handlers, type Refusal } from '../../core';
import type { Direction } from '../../world';
import { playOrder, playUnbidden, type LevelUp, type Order, type WareId } from '../duel';
import { leaveBattle, showResult } from './battles';
import { enterStory, step, use } from './exploring';
import { enterMode, type StoryMode } from './modes';
import { isDone, journalOf } from './quests';
import type { Payment } from './rewards';
import { buyWare, sellWare } from './shop';
import { choose, nextLine, skipTalk } from './talks';

export type StoryCommand =
  | { type: 'EnterStory' }
  | { type: 'StoryStep'; direction: Direction }
  | { type: 'UseSpot'; spot: SpotId }
  | { type: 'NextLine' }
  | { type: 'SkipTalk' }
  | { type: 'ChooseReply'; choice: TalkId }
  | { type: 'BuyRemedy'; item: RemedyId }
  | { type: 'BuyPiece'; piece: PieceId }
  | { type: 'SellWare'; ware: WareId }
  | { type: 'OpenStoryMenu' }
  | { type: 'TrackQuest'; quest: QuestId }
  /** From the game menu or a shop. */
  | { type: 'ResumeStory' }
  | { type: 'QuitToTitle' }
  | ({ type: 'DuelAct' } & Order)
  | { type: 'DuelAuto' }
  | { type: 'LeaveBattle' };

export type StoryReason =
  | 'story_busy'
  | 'out_of_breath'
  | 'way_blocked'
  | 'out_of_reach'
  | 'chest_empty'
  | 'choice_awaited'
  | 'no_such_choice'
  | 'luggage_full'
  | 'piece_owned'
  | 'quest_not_open'
  | 'not_on_offer';

export type StoryEvent =
  /** The mode, the line on screen, the map or what is on it. A step alone is not announced. */
  | { type: 'StoryChanged' }
  | { type: 'QuestTaken'; quest: QuestId }
  | { type: 'QuestDone'; quest: QuestId }
  | { type: 'StoryRewarded'; payment: Payment; levelUps: LevelUp[] };

const TALKING: StoryMode[] = ['dialogue', 'cutscene'];

function unlessIn({ state }: Game, modes: StoryMode[]): Refusal | undefined {
  return unlessOpen(state, 'story') ?? (modes.includes(state.story.mode) ? undefined : { reason: 'story_busy' });
}

function announce(game: Game): undefined {
  game.emit?.({ type: 'StoryChanged' });
}

function switchTo(game: Game, mode: StoryMode): undefined {
  enterMode(game, mode);
}

function track(game: Game, quest: QuestId): Refusal | undefined {
  if (!journalOf(game.state).includes(quest) || isDone(game.state.story, quest)) return { reason: 'quest_not_open' };
  game.state.story.tracked = QUESTS[quest].isMain ? null : quest;
}

export const STORY_HANDLERS: Handlers<StoryCommand> = {
  EnterStory: (game) => unlessIn(game, ['main_menu']) ?? enterStory(game),
  StoryStep: (game, { direction }) => unlessIn(game, ['explore']) ?? step(game, direction),
  UseSpot: (game, { spot }) => unlessIn(game, ['explore']) ?? use(game, spot) ?? announce(game),
  NextLine: (game) => unlessIn(game, TALKING) ?? nextLine(game) ?? announce(game),
  SkipTalk: (game) => unlessIn(game, TALKING) ?? skipTalk(game) ?? announce(game),
  ChooseReply: (game, { choice }) => unlessIn(game, TALKING) ?? choose(game, choice) ?? announce(game),
  BuyRemedy: (game, { item }) => unlessIn(game, ['shop']) ?? buyWare(game, item),
  BuyPiece: (game, { piece }) => unlessIn(game, ['shop']) ?? buyWare(game, piece),
  SellWare: (game, { ware }) => unlessIn(game, ['shop']) ?? sellWare(game, ware),
  OpenStoryMenu: (game) => unlessIn(game, ['explore']) ?? switchTo(game, 'game_menu'),
  TrackQuest: (game, { quest }) => unlessIn(game, ['explore', 'game_menu']) ?? track(game, quest) ?? announce(game),
  ResumeStory: (game) => unlessIn(game, ['game_menu', 'shop']) ?? switchTo(game, 'explore'),
  QuitToTitle: (game) => unlessIn(game, ['game_menu']) ?? switchTo(game, 'main_menu'),
  DuelAct: (game, { move, target }) => playOrder(game, { move, target }) ?? showResult(game),
  DuelAuto: (game) => playUnbidden(game) ?? showResult(game),
  LeaveBattle: (game) => unlessIn(game, ['battle_result']) ?? leaveBattle(game),
};
