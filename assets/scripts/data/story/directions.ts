// The script's stage directions: when each talk applies, and what comes of it. A talk that is only words has none.
import type { EncounterId } from '../duel/encounters';
import type { TalkId } from '../text/story/script';
import type { Cue } from './cue';
import type { SpotId } from './maps';
import type { Reward } from './reward';
import { TOWN_TALK } from './townTalk';

export type PictureId =
  | 'falling_letters'
  | 'ox_on_roof'
  | 'home_at_dusk'
  | 'frozen_river'
  | 'letters_sealed'
  | 'letters_read'
  | 'heavens_gate'
  | 'post_hut'
  | 'bear_at_work'
  | 'ridge_grave'
  | 'road_west';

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

const inn = (night: TalkId): Direction => ({ price: 2, rests: true, then: [night] });
const fight = (encounter: EncounterId, won: TalkId): Direction => ({ fight: { encounter, won } });

export const DIRECTIONS: Directions = {
  ...TOWN_TALK,

  town_shrine: { choices: ['to_gao_village', 'to_homewait', 'to_chen_village', 'never_mind'] },
  to_gao_village: { travelsTo: 'gao_shrine' },
  to_homewait: { after: 'ridge_arrival', travelsTo: 'ridge_shrine' },
  to_chen_village: { after: 'river_arrival', travelsTo: 'river_shrine' },
  cave_shrine: { rests: true },
  qian_shop: { leadsTo: 'shop' },
  zhi_shop: { leadsTo: 'shop' },
  yu_shop: { leadsTo: 'shop' },
  liu_inn: { choices: ['liu_stay', 'never_mind'] },
  meng_inn: { choices: ['meng_stay', 'never_mind'] },
  ma_inn: { choices: ['ma_stay', 'never_mind'] },
  liu_stay: inn('liu_night'),
  meng_stay: inn('meng_night'),
  ma_stay: inn('ma_night'),
  liu_night: { until: 'liu_night', gives: { exp: 15 } },
  meng_night: { until: 'meng_night', gives: { exp: 30 } },
  ma_night: { until: 'ma_night', gives: { exp: 45 } },

  prologue: { picture: 'falling_letters', then: ['prologue_road'] },
  prologue_road: { picture: 'ox_on_roof', namesChapter: true },
  wrong_ox_done: { then: ['head_clerk_offer'] },
  head_clerk_done: { then: ['first_bundle_offer'] },
  one_ox_done: { choices: ['ox_tell', 'ox_keep'] },
  lost_ladle_done: { choices: ['ladle_own', 'ladle_cover'] },
  cloud_ladder_done: { choices: ['ladder_truth', 'ladder_tale'] },
  toll_stop: fight('bandit_toll', 'toll_won'),
  snake_stop: fight('white_scholar', 'snake_won'),
  wolf_stop: fight('wolf_master', 'wolf_won'),
  bear_stop: fight('black_bear', 'bear_won'),
  bear_won: { choices: ['bear_hire', 'bear_banish'] },
  bear_banish: { gives: { items: { ginseng_broth: 2 } } },
  first_bundle_done: { choices: ['seal_first', 'read_first'], then: ['leaving_gao'] },
  seal_first: { picture: 'letters_sealed' },
  read_first: { picture: 'letters_read' },
  leaving_gao: { picture: 'road_west' },

  ridge_arrival: { picture: 'home_at_dusk', namesChapter: true },
  home_for_supper_done: { then: ['dressing_room_offer'] },
  dressing_room_done: { then: ['second_bundle_offer'] },
  window_owl_done: { then: ['song_taught', 'song_lost'] },
  song_taught: { after: 'owl_spare' },
  song_lost: { after: 'owl_banish' },
  sergeant_stop: fight('bone_guard', 'sergeant_won'),
  jia_stop: fight('widows_tea', 'jia_won'),
  owl_stop: fight('pagoda_owl', 'owl_won'),
  owl_won: { choices: ['owl_spare', 'owl_banish'] },
  owl_banish: { gives: { items: { soul_incense: 1 } } },
  lady_stop: fight('lady_white_bone', 'lady_won'),
  lady_won: { choices: ['lady_grave', 'lady_scatter'] },
  lady_scatter: { gives: { items: { realm_pill: 1 } } },
  second_bundle_done: { choices: ['seal_second', 'read_second'], then: ['leaving_ridge'] },
  seal_second: { picture: 'letters_sealed' },
  read_second: { picture: 'letters_read' },
  leaving_ridge: { picture: 'road_west' },

  river_arrival: { picture: 'frozen_river', namesChapter: true },
  this_years_child_done: { then: ['reading_room_offer'] },
  reading_room_done: { choices: ['nine_forgive', 'nine_blame'], then: ['last_bundle_offer'] },
  fishers_word_errand: { then: ['word_after_truth', 'word_after_tale'] },
  word_after_truth: { after: 'ladder_truth' },
  word_after_tale: { after: 'ladder_tale' },
  catfish_stop: fight('catfish_steward', 'catfish_won'),
  gator_stop: fight('gator_prince', 'gator_won'),
  perch_stop: fight('perch_granny', 'perch_won'),
  king_stop: fight('goldfish_king', 'king_won'),
  last_bundle_done: {
    choices: ['seal_last', 'read_last'],
    then: [
      'delivered',
      'returned',
      'after_bear_hired',
      'after_bear_banished',
      'after_lady_buried',
      'after_lady_scattered',
      'after_nine_forgiven',
      'after_nine_blamed',
      'the_end',
    ],
  },
  seal_last: { picture: 'letters_sealed' },
  read_last: { picture: 'letters_read' },

  delivered: { after: ['seal_first', 'seal_second', 'seal_last'], picture: 'heavens_gate', then: ['delivered_after'] },
  delivered_after: { picture: 'heavens_gate', gives: { companion: 'taibai' } },
  returned: { after: ['read_first', 'read_second', 'read_last'], picture: 'post_hut', then: ['returned_after'] },
  returned_after: { picture: 'post_hut', gives: { companion: 'rooster_star' } },
  after_bear_hired: { after: 'bear_hire', picture: 'bear_at_work' },
  after_bear_banished: { after: 'bear_banish', picture: 'bear_at_work' },
  after_lady_buried: { after: 'lady_grave', picture: 'ridge_grave' },
  after_lady_scattered: { after: 'lady_scatter', picture: 'home_at_dusk' },
  after_nine_forgiven: { after: 'nine_forgive', picture: 'letters_sealed' },
  after_nine_blamed: { after: 'nine_blame', picture: 'letters_read' },
  the_end: { picture: 'road_west', namesChapter: true, leadsTo: 'main_menu' },
};
