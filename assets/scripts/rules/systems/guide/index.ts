export { nextGoal } from './goals';
export type { Goal } from './goals';
export { handOf, hasErrand, isLessonDone } from './lessons';
export { guideSystem } from './system';
