import type { Cue } from '../../../data/story/cue';
import type { Direction } from '../../../data/story/direction';
import { DIRECTIONS } from '../../../data/story/directions';
import type { TalkId } from '../../../data/text/story/script';
import type { StoryState } from './state';

/** The list runs to hundreds, and is asked about in every frame. */
const indexes = new WeakMap<TalkId[], Set<TalkId>>();

export function hasHeard({ heard }: StoryState, talk: TalkId): boolean {
  let index = indexes.get(heard);
  if (index?.size !== heard.length) indexes.set(heard, (index = new Set(heard)));
  return index.has(talk);
}

export function isMet(story: StoryState, { after, until }: Cue): boolean {
  if (until && hasHeard(story, until)) return false;
  if (after === undefined) return true;
  if (typeof after === 'string') return hasHeard(story, after);
  return 2 * after.filter((talk) => hasHeard(story, talk)).length > after.length;
}

export function directionOf(talk: TalkId): Direction {
  return DIRECTIONS[talk] ?? {};
}

export function isDue(story: StoryState, talk: TalkId): boolean {
  return isMet(story, directionOf(talk));
}
