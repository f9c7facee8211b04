export { countTimeAway } from './absence';
export { purseChange } from './report';
export type { AwayReport } from './state';
export { awaySystem } from './system';
