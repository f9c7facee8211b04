import type { Phrase } from '../phrase';

type ChapterText = readonly [zhName: string, enName: string, zhBlurb: string, enBlurb: string];
type Nine<Each> = readonly [Each, Each, Each, Each, Each, Each, Each, Each, Each];

/** The words of one leg of the road east. A chapter's number is put before its name. */
export interface LegText {
  name: Phrase;
  chapters: Nine<ChapterText>;
}
