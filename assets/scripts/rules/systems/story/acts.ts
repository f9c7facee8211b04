// How far the two books have got, and what the road has opened.
import { ACT_IDS, ACTS, ENDINGS, type ActId, type BookId, type EndingOf } from '../../../data/story/acts';
import type { GameState } from '../../core';
import { hasHeard } from './cues';
import type { StoryState } from './state';

function hasBegun(story: StoryState, act: ActId): boolean {
  return hasHeard(story, ACTS[act].opening);
}

/** The first book is open whole. A later act needs the road's stage, and the act before. */
export function isActOpen({ story, road }: GameState, act: ActId): boolean {
  const { gate } = ACTS[act];
  return !gate || (road.highestStage >= gate.stage && hasHeard(story, gate.after));
}

/** The latest to have been begun. */
export function currentAct(story: StoryState): ActId {
  return ACT_IDS.filter((act) => hasBegun(story, act)).pop() ?? ACT_IDS[0];
}

/** The first that waits for the road and has not been begun, whether it is open yet or not. */
export function comingAct(story: StoryState): ActId | undefined {
  return ACT_IDS.find((act) => ACTS[act].gate && !hasBegun(story, act));
}

/** One that has opened, and has not been begun. */
export function waitingAct(state: GameState): ActId | undefined {
  const act = comingAct(state.story);
  return act && isActOpen(state, act) ? act : undefined;
}

export function endingOf<Book extends BookId>(story: StoryState, book: Book): EndingOf<Book> | undefined {
  const endings: readonly EndingOf<Book>[] = ENDINGS[book];
  return endings.find((ending) => hasHeard(story, ending));
}
