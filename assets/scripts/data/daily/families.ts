import { FLOGGING } from '../leader';
import type { PrizeKind } from './prizes';

export interface Family {
  pays: PrizeKind;
  /** Each achievement's id and goal, from the easiest. */
  goals: Readonly<Record<string, number>>;
  /** Not shown until it is won. */
  secret?: boolean;
}

/** By what they measure: a total, or one of the measures in `rules/systems/daily/measures.ts`. */
export const FAMILIES = {
  stage: {
    pays: 'recruit_token',
    goals: { shoes_still_new: 25, too_far_to_turn_back: 150, are_we_there_yet: 405, within_earshot_of_bells: 700 },
  },
  regions: {
    pays: 'realm_pill',
    goals: {
      a_drop_in_the_wind: 1,
      back_to_work_star: 2,
      nap_time: 3,
      lost_property: 4,
      nine_confessions: 5,
      unrung: 6,
      sorry_uncle: 7,
      goodnight_grandpa: 8,
      we_forgot_to_ask: 9,
    },
  },
  wins: {
    pays: 'income_minutes',
    goals: { beginners_pluck: 100, all_in_a_day: 5000, tired_of_winning: 50_000, anyone_else: 200_000 },
  },
  losses: { pays: 'forge_stone', goals: { not_our_day: 10, off_to_fetch_help: 2000, known_to_the_wall: 30_000 } },
  bossWins: { pays: 'tickets', goals: { fetch_the_manager: 10, cave_to_let: 100, high_turnover: 500 } },
  kills: {
    pays: 'forge_stone',
    goals: { excuse_us: 300, short_of_sentries: 10_000, look_away_master: 100_000, underworld_full: 300_000 },
  },
  crits: { pays: 'income_minutes', goals: { funny_bone: 1000, where_it_hurts: 200_000, no_longer_luck: 3_000_000 } },
  casts: { pays: 'forge_stone', goals: { party_tricks: 500, show_offs: 100_000, hoarse_from_spells: 1_000_000 } },
  battleGold: {
    pays: 'forge_stone',
    goals: { toll_reversed: 100_000, alms_firmly: 10_000_000, monsters_in_debt: 1_000_000_000 },
  },
  passiveGold: {
    pays: 'tickets',
    goals: { a_steady_trickle: 100_000, paid_to_breathe: 500_000_000, rich_by_inaction: 50_000_000_000 },
  },
  saleGold: {
    pays: 'recruit_token',
    goals: { bajies_ear_money: 1_000_000, the_horse_objects: 50_000_000, vow_of_plenty: 1_000_000_000 },
  },
  levelsTrained: {
    pays: 'income_minutes',
    goals: { warmed_up: 200, through_the_cushion: 2000, staff_into_needle: 8000 },
  },
  level: {
    pays: 'forge_stone',
    goals: { knows_a_move_or_two: 10, big_in_the_hills: 25, on_file_in_heaven: 50, off_the_ruler: 75 },
  },
  rank: {
    pays: 'tickets',
    goals: { through_the_paper: 1, something_inside: 6, seen_through_it: 15, struck_off_the_register: 24 },
  },
  heroes: {
    pays: 'recruit_token',
    goals: { a_full_table: 5, more_rice_please: 10, roll_call: 15, heaven_is_short_staffed: 20 },
  },
  stars: {
    pays: 'recruit_token',
    goals: { twinkle_twinkle: 2, the_whole_dipper: 7, twenty_eight_mansions: 28, light_pollution: 60 },
  },
  recruited: { pays: 'income_minutes', goals: { kindly_attend: 1, mailing_list: 50, wont_take_no: 250 } },
  exp: { pays: 'forge_stone', goals: { live_and_learn: 1000, been_around: 15_000, seen_it_all: 60_000 } },
  talentsLearned: {
    pays: 'income_minutes',
    goals: { back_door_third_watch: 1, no_extra_luggage: 12, half_of_seventy_two: 36 },
  },
  heavyBlows: {
    pays: 'forge_stone',
    goals: { have_some_staff: 100, one_for_every_pound: 13_500, felt_next_door: 500_000 },
  },
  sips: {
    pays: 'income_minutes',
    goals: { strictly_medicinal: 30, one_for_the_road: 1000, bottom_of_the_gourd: 10_000 },
  },
  revivals: { pays: 'tickets', goals: { only_resting: 1, returned_by_yama: 100 } },
  drops: { pays: 'forge_stone', goals: { finders_keepers: 20, sandys_poor_back: 2000, not_nailed_down: 20_000 } },
  chests: { pays: 'tickets', goals: { might_come_in_handy: 3, travelling_shop: 12, attached_to_things: 25 } },
  crafted: { pays: 'forge_stone', goals: { home_made: 1, no_need_to_borrow: 10, laozi_is_hiring: 30 } },
  enhanced: { pays: 'forge_stone', goals: { a_few_taps: 3, while_it_is_hot: 100, the_anvil_begs: 1000 } },
  sold: { pays: 'income_minutes', goals: { barely_used: 5, dont_ask_where_from: 200, dividing_the_luggage: 2000 } },
  bought: { pays: 'tickets', goals: { paid_for_once: 1, the_usual_please: 25, new_roof_for_the_shrine: 100 } },
  sweeps: { pays: 'realm_pill', goals: { mind_the_ants: 10, you_again: 300, not_a_speck: 1500 } },
  signIns: {
    pays: 'recruit_token',
    goals: { monkey_was_here: 2, a_week_of_bells: 7, rain_or_shine: 30, four_hours_in_heaven: 60 },
  },
  tasksDone: { pays: 'tickets', goals: { homework_in: 6, the_master_nods: 60, no_headband_needed: 300 } },
  rebirths: { pays: 'recruit_token', goals: { have_we_met: 1, more_soup_granny: 3, once_round_the_wheel: 6 } },
  rematches: { pays: 'tickets', goals: { no_hard_feelings: 5, old_friends_now: 100, a_quiet_mind: 300 } },
  boons: { pays: 'realm_pill', goals: { what_goes_around: 3, saved_up_last_life: 25, heavily_blessed: 60 } },
  stagesSkipped: { pays: 'income_minutes', goals: { not_you_again: 100, gone_to_lunch: 2000 } },
  relicsPicked: { pays: 'forge_stone', goals: { only_borrowing: 1, a_heavy_sleeve: 15, laozi_counts_his_spoons: 50 } },
  vowsKept: { pays: 'tickets', goals: { as_good_as_his_word: 1, eight_precepts: 8, nothing_left_to_give_up: 36 } },
  dayTrials: { pays: 'forge_stone', goals: { borrowed_plumes: 1, same_time_tomorrow: 7, top_of_the_list: 40 } },
  east: { pays: 'recruit_token', goals: { mind_the_scrolls: 10, downhill_from_here: 360, the_pines_point_east: 1260 } },
  incense: { pays: 'income_minutes', goals: { last_minute_prayer: 3, keeping_it_lit: 20, guanyin_coughs: 50 } },
  sheep: { pays: 'recruit_token', secret: true, goals: { dressed_to_bleat: 1 } },
  hitsWhileDown: { pays: 'recruit_token', secret: true, goals: { taking_it_lying_down: FLOGGING.hits } },
} as const;

export type FamilyId = keyof typeof FAMILIES;
export const FAMILY_IDS = Object.keys(FAMILIES) as FamilyId[];
