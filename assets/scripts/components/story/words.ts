import { ACTS } from '../../data/story/acts';
import { SPOTS, type SpotId } from '../../data/story/maps';
import { ACT_IDS, QUESTS, type QuestId } from '../../data/story/quests';
import type { TextKey } from '../../data/text';
import type { TalkId } from '../../data/text/story/script';
import type { GameState } from '../../rules';
import { skillsLearned, type LevelUp } from '../../rules/systems/duel';
import {
  currentAct,
  endingOf,
  hasHeard,
  otherEnd,
  progressOf,
  statusOf,
  type Payment,
  type StoryState,
} from '../../rules/systems/story';
import { moveName, pilgrimName } from '../duel/words';
import { stackWords } from '../text/stacks';
import { amount, listed, words } from '../text/words';

export function lineWords(talk: TalkId, line: number): string {
  return words(`script.${talk}.${line}` as TextKey);
}

function personAt(id: SpotId): string {
  const spot = SPOTS[id];
  return 'who' in spot && spot.who ? words(`speaker.${spot.who}`) : '';
}

/** A person's name, or the place to which a way leads. Other things have none. */
export function spotWords(id: SpotId): string {
  const spot = SPOTS[id];
  return 'way' in spot ? words(`place.${SPOTS[otherEnd(id, spot)].place}.name`) : personAt(id);
}

/** What to do next for a quest. */
export function goalWords(state: GameState, quest: QuestId | undefined): string {
  if (!quest) return words('story.goal.none');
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

/** The act, or once it is over, the ending. */
export function chapterWords(story: StoryState): string {
  const ending = endingOf(story);
  return words(ending ? `story.ending.${ending}.title` : `story.act.${currentAct(story)}.title`);
}

/** Empty until the first bundle has been decided. */
export function bundleWords(story: StoryState): string {
  const count = (fate: 'sealed' | 'read'): number => ACT_IDS.filter((act) => hasHeard(story, ACTS[act][fate])).length;
  const [sealed, read] = [count('sealed'), count('read')];
  return sealed + read > 0 ? words('story.bundles', { sealed, read }) : '';
}
