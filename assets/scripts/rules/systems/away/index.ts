export { countTimeAway } from './absence';
export { purseChange, tally } from './report';
export type { AwayReport } from './state';
export { awaySystem } from './system';
