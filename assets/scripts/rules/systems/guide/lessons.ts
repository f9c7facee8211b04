import { FEATURES, type FeatureId } from '../../../data/features';
import { LAPSE_STAGES, LESSON_IDS, LESSONS, type LandmarkId, type LessonId } from '../../../data/guide/lessons';
import type { Game, GameState, Refusal } from '../../core';
import { payPrizes } from '../daily';
import { BEGUN, COUNTS, READY } from './readings';

export function lessonCount(state: GameState, id: LessonId): number {
  return Math.min(COUNTS[id](state), LESSONS[id].target);
}

export function isLessonDone(state: GameState, id: LessonId): boolean {
  return lessonCount(state, id) === LESSONS[id].target;
}

function stagesPast({ road }: GameState, id: LessonId): number {
  const { venue, fromStage } = LESSONS[id];
  return road.highestStage - (fromStage ?? (venue in FEATURES ? FEATURES[venue as FeatureId].opensAtStage : 0));
}

/** What the hand points at. A player who has gone far without a lesson is left alone. */
export function handOf(state: GameState, id: LessonId): LandmarkId | undefined {
  return stagesPast(state, id) < LAPSE_STAGES.hand ? LESSONS[id].hand : undefined;
}

function isSet(game: Readonly<Game>, id: LessonId): boolean {
  const { state } = game;
  const { teaching, claimed } = state.guide;
  const stagesSince = stagesPast(state, id);
  if (stagesSince < 0 || stagesSince >= LAPSE_STAGES.undone || claimed.includes(id)) return false;
  if (!(teaching || LESSONS[id].isErrand) || BEGUN[id]?.(state) === false) return false;
  if (!isLessonDone(state, id)) return READY[id]?.(game) ?? true;
  return LESSONS[id].isErrand ?? stagesSince < LAPSE_STAGES.done;
}

/** One that is done comes first, so that a lesson which the player ignores holds no prize back. */
export function currentLesson(game: Readonly<Game>): LessonId | undefined {
  const set = LESSON_IDS.filter((id) => isSet(game, id));
  return set.find((id) => isLessonDone(game.state, id)) ?? set[0];
}

export function claimLesson(game: Game): Refusal | undefined {
  const id = currentLesson(game);
  if (!id || !isLessonDone(game.state, id)) return { reason: 'lesson_unfinished' };

  game.state.guide.claimed.push(id);
  payPrizes(game, [LESSONS[id].prize]);
  game.emit?.({ type: 'GuideChanged' });
}

export function setTeaching(game: Game, on: boolean): undefined {
  game.state.guide.teaching = on;
  game.emit?.({ type: 'GuideChanged' });
}
