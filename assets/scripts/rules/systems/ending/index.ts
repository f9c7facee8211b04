export { beatenAt, dayAt, favourites, journeyOf, longestChapter, ordealsCounted, regionSpans } from './journey';
export type { Journey, TaleId } from './state';
export { endingSystem } from './system';
export { talesUntold, talesWon } from './tales';
