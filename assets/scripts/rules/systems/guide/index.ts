export { isTimeForRebirth, nextGoal } from './goals';
export type { Goal } from './goals';
export { handOf, isLessonDone } from './lessons';
export { guideSystem } from './system';
