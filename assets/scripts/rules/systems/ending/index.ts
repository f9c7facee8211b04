export { beatenAt, dayAt, favourites, journeyOf, longestChapter, ordealsCounted, regionSpans } from './journey';
export type { TaleId } from './state';
export { endingSystem } from './system';
export { talesUntold, talesWon } from './tales';
