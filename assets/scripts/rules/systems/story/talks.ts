// Plays the script. All that a talk does is done at its end, in one command, so a reload can neither repeat nor lose it.
import { SPOTS, type SpotId } from '../../../data/story/maps';
import { QUEST_IDS, QUESTS, type QuestId } from '../../../data/story/quests';
import { STORY } from '../../../data/story/tuning';
import { SCRIPT, type TalkId } from '../../../data/text/story/script';
import type { Game, GameState, Refusal } from '../../core';
import { changeGold, lackingGold, takeItems } from '../../party';
import { walkerAt } from '../../world';
import { goldFor, restParty, startDuel } from '../duel';
import { directionOf, hasHeard, isDue } from './cues';
import { freshMaze } from './mazes';
import { enterMode } from './modes';
import { landingAt } from './places';
import { pay } from './rewards';
import type { StoryState } from './state';

export function startTalk(game: Game, talk: TalkId, following: readonly TalkId[] = []): void {
  const { story } = game.state;
  story.talks = [talk, ...following];
  story.line = 0;
  enterMode(game, directionOf(talk).picture ? 'cutscene' : 'dialogue');
}

export function moveTo(story: StoryState, spot: SpotId): void {
  const { place, tile, facing } = landingAt(story, spot);
  story.place = place;
  story.walker = walkerAt(tile, facing);
  story.maze = freshMaze(story);
}

function isAtLastLine({ talks, line }: StoryState): boolean {
  return line === SCRIPT[talks[0]].length - 1;
}

/** What the line on screen asks. A shrine does not offer the town that it stands in. */
export function choicesOf(story: StoryState): TalkId[] {
  const choices = isAtLastLine(story) ? (directionOf(story.talks[0]).choices ?? []) : [];
  return choices.filter((choice) => {
    const { travelsTo } = directionOf(choice);
    return isDue(story, choice) && !(travelsTo && SPOTS[travelsTo].place === story.place);
  });
}

/** The latest lines, up to the one on screen. */
export function historyOf({ heard, talks, line }: StoryState): { talk: TalkId; line: number }[] {
  const linesOf = (talk: TalkId): { talk: TalkId; line: number }[] => SCRIPT[talk].map((_, at) => ({ talk, line: at }));
  const current = talks
    .slice(0, 1)
    .flatMap(linesOf)
    .slice(0, line + 1);
  return heard.flatMap(linesOf).concat(current).slice(-STORY.linesInHistory);
}

export function choiceCost(state: GameState, choice: TalkId): number {
  return goldFor(state, directionOf(choice).price ?? 0);
}

function takeQuest(game: Game, quest: QuestId): void {
  // Any other side quest may lie behind a shut gate, and would draw the player off the main one.
  if (!QUESTS[quest].isMain && ['talk', 'inquire'].includes(QUESTS[quest].goal.kind)) game.state.story.tracked = quest;
  game.emit?.({ type: 'QuestTaken', quest });
}

function handIn(game: Game, quest: QuestId): void {
  const { goal, reward } = QUESTS[quest];
  if (goal.kind === 'collect') takeItems(game, [goal]);
  if (game.state.story.tracked === quest) game.state.story.tracked = null;
  game.emit?.({ type: 'QuestDone', quest });
  pay(game, reward);
}

function hear(game: Game, talk: TalkId): void {
  const { story } = game.state;
  const { gives, rests, travelsTo } = directionOf(talk);
  const isNew = !hasHeard(story, talk);
  story.heard = story.heard.filter((earlier) => earlier !== talk).concat(talk);
  if (rests) restParty(game);
  if (travelsTo) moveTo(story, travelsTo);
  if (!isNew) return;
  if (gives) pay(game, gives);
  for (const quest of QUEST_IDS) {
    if (talk === `${quest}_offer`) takeQuest(game, quest);
    if (talk === `${quest}_done`) handIn(game, quest);
  }
}

function endTalk(game: Game, choice?: TalkId): void {
  const { story } = game.state;
  const [talk, ...waiting] = story.talks;
  const { then = [], fight, leadsTo = 'explore' } = directionOf(talk);
  hear(game, talk);

  const following = (choice ? [choice] : []).concat(then, waiting);
  const next = following.findIndex((id) => isDue(story, id));
  if (next >= 0) return startTalk(game, following[next], following.slice(next + 1));
  story.talks = [];
  story.line = 0;
  if (fight) startDuel(game, fight.encounter);
  enterMode(game, fight ? 'battle' : leadsTo);
}

export function nextLine(game: Game): Refusal | undefined {
  const { story } = game.state;
  if (choicesOf(story).length > 0) return { reason: 'choice_awaited' };
  if (isAtLastLine(story)) endTalk(game);
  else story.line += 1;
}

/** To the end of the talk on screen, but never past a choice. */
export function skipTalk(game: Game): Refusal | undefined {
  const { story } = game.state;
  if (choicesOf(story).length > 0) return { reason: 'choice_awaited' };
  story.line = SCRIPT[story.talks[0]].length - 1;
  if (choicesOf(story).length === 0) endTalk(game);
}

export function choose(game: Game, choice: TalkId): Refusal | undefined {
  const { state } = game;
  if (!choicesOf(state.story).includes(choice)) return { reason: 'no_such_choice' };
  const cost = choiceCost(state, choice);
  const refusal = lackingGold(state, cost);
  if (refusal) return refusal;

  changeGold(game, -cost);
  endTalk(game, choice);
  // Its first line was the button.
  return nextLine(game);
}
