import type { TalkId } from '../text/story/script';
import type { PlaceId, SpotId } from './maps';
import type { PictureId } from './pictures';

export const ACT_IDS = ['gao', 'ridge', 'river', 'cart', 'scarlet', 'mirror'] as const;
export type ActId = (typeof ACT_IDS)[number];

/** Each is the talk that opens it. */
export const ENDINGS = {
  dead_letters: ['delivered', 'returned'],
  unsent_letters: ['every_word', 'to_be_called_for', 'quiet_night'],
} as const;
export type BookId = keyof typeof ENDINGS;
export type EndingOf<Book extends BookId> = (typeof ENDINGS)[Book][number];
export type EndingId = EndingOf<BookId>;

interface Act {
  book: BookId;
  /** The best stage on the road that it waits for, and the last talk of the act before. */
  gate?: { stage: number; after: TalkId };
  /** Once this has been heard, the act has begun. */
  opening: TalkId;
  picture: PictureId;
  /** Its town, then its dungeon's floors. */
  places: readonly PlaceId[];
  /** The two things that can be done with its letters. */
  fates: readonly [TalkId, TalkId];
}

export const ACTS: Record<ActId, Act> = {
  gao: {
    book: 'dead_letters',
    opening: 'prologue',
    picture: 'ox_on_roof',
    places: ['gao_village', 'cloud_ladder_hall', 'cloud_ladder_den'],
    fates: ['seal_first', 'read_first'],
  },
  ridge: {
    book: 'dead_letters',
    opening: 'first_bundle_done',
    picture: 'home_at_dusk',
    places: ['homewait', 'bone_cave_mouth', 'bone_cave_stage', 'bone_cave_depths'],
    fates: ['seal_second', 'read_second'],
  },
  river: {
    book: 'dead_letters',
    opening: 'second_bundle_done',
    picture: 'frozen_river',
    places: ['chen_village', 'river_palace_gate', 'river_palace_school', 'river_palace_pool'],
    fates: ['seal_last', 'read_last'],
  },
  cart: {
    book: 'unsent_letters',
    gate: { stage: 271, after: 'last_bundle_done' },
    opening: 'no_sender_offer',
    picture: 'water_carts',
    places: ['cart_slow', 'rain_tower_yard', 'rain_tower_loft', 'rain_tower_top'],
    fates: ['deliver_first', 'return_first'],
  },
  scarlet: {
    book: 'unsent_letters',
    gate: { stage: 451, after: 'rain_maker_done' },
    opening: 'silk_pulse_offer',
    picture: 'sick_king',
    places: ['scarlet_city', 'bell_cave_slope', 'bell_cave_hall'],
    fates: ['deliver_second', 'return_second'],
  },
  mirror: {
    book: 'unsent_letters',
    gate: { stage: 631, after: 'three_bells_done' },
    opening: 'home_already_offer',
    picture: 'painted_mountain',
    places: ['false_mountain', 'mirror_cave_falls', 'mirror_cave_gallery', 'mirror_cave_throne'],
    fates: ['deliver_last', 'return_last'],
  },
};

/** The guards, levers and doors that bar the way, in order. A goal that is out of reach leads to the next that bars it. */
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
  'overseer',
  'goat',
  'deer',
  'herald',
  'python',
  'bell_warden',
  'falls_door',
  'false_sha',
  'gallery_door',
  'false_bajie',
  'throne_door',
];
