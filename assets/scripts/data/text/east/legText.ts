import type { Phrase } from '../phrase';

type ChapterText = readonly [zhName: string, enName: string, zhBlurb: string, enBlurb: string];
type Nine<Each> = readonly [Each, Each, Each, Each, Each, Each, Each, Each, Each];

/** The words of one leg of the road east. A chapter's name is headed by its number, or by 东归. */
export interface LegText {
  name: Phrase;
  chapters: Nine<ChapterText>;
}
