import { ACT_IDS, ACTS, type ActId, type EndingId } from '../../data/story/acts';
import { SPOTS, type SpotId } from '../../data/story/maps';
import type { Device } from '../../data/story/place';
import { QUESTS, type QuestId } from '../../data/story/quests';
import type { TextKey } from '../../data/text';
import type { TalkId } from '../../data/text/story/script';
import type { GameState } from '../../rules';
import { skillsLearned, type LevelUp } from '../../rules/systems/duel';
import {
  comingAct,
  currentAct,
  endingOf,
  hasHeard,
  isActOpen,
  otherEnd,
  progressOf,
  statusOf,
  worked,
  type Payment,
  type StoryState,
} from '../../rules/systems/story';
import { moveName, pilgrimName } from '../duel/words';
import { stackWords } from '../text/stacks';
import { amount, listed, stageWords, words } from '../text/words';

export function lineWords(talk: TalkId, line: number): string {
  return words(`script.${talk}.${line}` as TextKey);
}

function personAt(id: SpotId): string {
  const spot = SPOTS[id];
  return 'who' in spot && spot.who ? words(`speaker.${spot.who}`) : '';
}

function deviceWords({ maze }: StoryState, device: Device): string {
  const { water, wind } = worked(maze, device);
  if (device.works === 'bell') return words(`story.bell.${wind}`);
  if (water === maze.water) return words('story.altar.idle');
  return words(maze.water === 'frozen' ? 'story.altar.thawed' : `story.altar.${water}`);
}

/** A person's name, the place to which a way leads, or what an altar or a bell would do. Other things have none. */
export function spotWords(story: StoryState, id: SpotId): string {
  const spot = SPOTS[id];
  if ('works' in spot) return deviceWords(story, spot);
  return 'way' in spot ? words(`place.${SPOTS[otherEnd(id, spot)].place}.name`) : personAt(id);
}

/** When the next act opens. Empty once it has, and after the last. */
export function comingWords(state: GameState): string {
  const act = comingAct(state.story);
  const gate = act && ACTS[act].gate;
  if (!act || !gate || isActOpen(state, act)) return '';
  const values = { stage: stageWords(gate.stage) };
  if (hasHeard(state.story, gate.after)) return words('story.coming.road', values);
  return words(state.road.highestStage < gate.stage ? 'story.coming.both' : 'story.coming.story', values);
}

/** What to do next for a quest. */
export function goalWords(state: GameState, quest: QuestId | undefined): string {
  if (!quest) return comingWords(state) || words('story.goal.none');
  const { giver, taker = giver } = QUESTS[quest];
  const status = statusOf(state, quest);
  if (status === 'ready') return words('story.goal.return', { who: personAt(taker) });
  if (status === 'offered' || status === 'hidden') {
    return words('story.goal.start', { who: personAt(giver), place: words(`place.${SPOTS[giver].place}.name`) });
  }
  const goal = words(`quest.${quest}.goal`);
  const { count, of } = progressOf(state, quest);
  return of > 1 && status !== 'done' ? words('story.goal.count', { goal, count, of }) : goal;
}

export function paymentWords({ exp, gold, items, piece, companion, recipe }: Payment): string {
  const parts = [
    companion && words(`hero.${companion}.name`),
    recipe && words('story.reward.recipe', { item: words(`item.${recipe}.name`) }),
    piece && words(`piece.${piece}.name`),
    stackWords(items),
    gold > 0 && words('gold.amount', { amount: amount(gold) }),
    exp > 0 && words('story.reward.exp', { exp }),
  ];
  return listed(parts.flatMap((part) => part || []));
}

export function levelUpWords(levelUp: LevelUp): string {
  const skills = listed(skillsLearned(levelUp).map(moveName));
  return words(skills ? 'story.level.learned' : 'story.level', {
    name: pilgrimName(levelUp.slot),
    level: levelUp.to,
    skills,
  });
}

/** The ending of the book that is being read, once it has one. */
export function latestEnding(story: StoryState): EndingId | undefined {
  return endingOf(story, ACTS[currentAct(story)].book);
}

export function bookWords(act: ActId): string {
  return words(`story.book.${ACTS[act].book}.title`);
}

/** The act, or once its book is over, the ending. */
export function chapterWords(story: StoryState): string {
  const ending = latestEnding(story);
  return words(ending ? `story.ending.${ending}.title` : `story.act.${currentAct(story)}.title`);
}

/** What has been done with this book's letters. Empty until the first have been decided. */
export function bundleWords(story: StoryState): string {
  const { book } = ACTS[currentAct(story)];
  const acts = ACT_IDS.filter((act) => ACTS[act].book === book);
  const [first, second] = [0, 1].map((fate) => acts.filter((act) => hasHeard(story, ACTS[act].fates[fate])).length);
  return first + second > 0 ? words(`story.fates.${book}`, { first, second }) : '';
}
