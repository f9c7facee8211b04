import * as v from 'valibot';
import { LESSON_IDS, type LessonId } from '../../../data/guide/lessons';

export interface GuideState {
  /** With lessons off, the goal line goes straight to the errands and the milestones. */
  teaching: boolean;
  claimed: LessonId[];
}

export function newGuideState(): GuideState {
  return { teaching: true, claimed: [] };
}

export const guideSchema: v.GenericSchema<GuideState> = v.object({
  teaching: v.boolean(),
  claimed: v.array(v.picklist(LESSON_IDS)),
});
