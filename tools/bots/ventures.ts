// A person is in one place at a time, so a visit is shared out: the road, then the story or the wilds, then the road.
import { MINUTE_MS, SECOND_MS } from '../../assets/scripts/data/tuning';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { isOpen } from '../../assets/scripts/rules/core';
import { trackedQuest } from '../../assets/scripts/rules/systems/story';
import { tendBase } from './base';
import { tendStory } from './story';
import { hasErrands, tendWilds } from './wilds';

export const VISIT_MS = 10 * MINUTE_MS;

const OUTING = { fromMs: MINUTE_MS + SECOND_MS, untilMs: 9 * MINUTE_MS };
/** While the story lasts and the wilds are open too, it hands over to them here. */
const HALF_TIME_MS = 5 * MINUTE_MS;
const BASE_EVERY_MS = 10 * SECOND_MS;

function hasStoryLeft({ state }: Game): boolean {
  return isOpen(state, 'story') && (state.story.mode !== 'explore' || trackedQuest(state) !== undefined);
}

/** Spends this second of a visit off the road, and says so, if it is the time for that. The first visit is all road. */
export function venture(game: Game): boolean {
  const { state } = game;
  if (state.now < VISIT_MS) return false;
  const intoVisitMs = state.now % VISIT_MS;
  const hasWilds = isOpen(state, 'wilds');

  if (intoVisitMs < OUTING.fromMs || intoVisitMs >= OUTING.untilMs) {
    if (state.wilds.trip) dispatch(game, { type: 'LeaveLand' });
    // The trays are emptied first and last, so that their cores count towards this visit's breakthrough.
    if (intoVisitMs === 0 || intoVisitMs === OUTING.untilMs) tendBase(game);
    return false;
  }
  if (hasStoryLeft(game) && (!hasWilds || intoVisitMs < HALF_TIME_MS)) {
    tendStory(game);
    return true;
  }
  if (intoVisitMs % BASE_EVERY_MS !== 0) {
    if (state.wilds.trip) tendWilds(game);
  } else if (hasWilds) {
    tendBase(game);
    dispatch(game, { type: hasErrands(game) ? 'ResumeTrip' : 'LeaveLand' });
  }
  return state.wilds.trip !== null;
}
