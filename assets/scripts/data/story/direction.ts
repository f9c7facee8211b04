import type { EncounterId } from '../duel/encounters';
import type { TalkId } from '../text/story/script';
import type { Cue } from './cue';
import type { SpotId } from './maps';
import type { PictureId } from './pictures';
import type { Reward } from './reward';

export interface Direction extends Cue {
  /** With one, the talk is a cutscene. */
  picture?: PictureId;
  /** Its cutscene is headed by the act or the ending, in place of the tale's title. */
  namesChapter?: boolean;
  /** Offered at its last line. The one chosen plays next. */
  choices?: readonly TalkId[];
  /** These follow, each if its cue is met when its turn comes. */
  then?: readonly TalkId[];
  /** On first hearing. */
  gives?: Reward;
  /** What choosing it costs, in the shops' measure. */
  price?: number;
  rests?: boolean;
  travelsTo?: SpotId;
  /** Where the story goes once nothing more is to be said. */
  leadsTo?: 'shop' | 'main_menu';
  fight?: { encounter: EncounterId; won: TalkId };
}

export type Directions = Readonly<Partial<Record<TalkId, Direction>>>;
