import type { TalkId } from '../text/story/script';
import type { PictureId } from './direction';
import type { SpotId } from './maps';
import type { ActId, QuestId } from './quests';

interface Act {
  /** The quest that closes it. */
  finale: QuestId;
  picture: PictureId;
  /** The two things that can be done with its bundle of letters. */
  sealed: TalkId;
  read: TalkId;
}

export const ACTS: Record<ActId, Act> = {
  gao: { finale: 'first_bundle', picture: 'ox_on_roof', sealed: 'seal_first', read: 'read_first' },
  ridge: { finale: 'second_bundle', picture: 'home_at_dusk', sealed: 'seal_second', read: 'read_second' },
  river: { finale: 'last_bundle', picture: 'frozen_river', sealed: 'seal_last', read: 'read_last' },
};

/** Each is the talk that opens it. */
export const ENDING_IDS = ['delivered', 'returned'] as const;
export type EndingId = (typeof ENDING_IDS)[number];

/** The guards and levers that bar the way down, in order. A goal that is out of reach leads to the next that bars it. */
export const HURDLES: readonly SpotId[] = [
  'toll',
  'cave_winch',
  'snake',
  'wolf',
  'bone_bell',
  'sergeant',
  'jia',
  'owl',
  'catfish',
  'sluice_wheel',
  'gator',
  'perch',
];
