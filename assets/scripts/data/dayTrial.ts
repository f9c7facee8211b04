// 今日试炼: what is lent, how a fight is scored, and what the marks pay.
import type { Prize } from './daily/prizes';
import type { Bonuses } from './effects';
import { HERO_IDS, HEROES, LEADER, type HeroId, type RarityId } from './heroes';
import type { ItemId } from './items';

export const DAY_TRIAL = {
  /** The bosses of these chapters take turns. Earlier ones have no rule. */
  firstChapter: 4,
  lastChapter: 81,
  /** Each day's is so many chapters on from the last. It shares no factor with their number, so all come round. */
  chapterStride: 29,
  heroes: 10,
  /** Of those, so many answer each of the boss's rules. */
  answersPerRule: 2,
  pieces: 8,
  level: 30,
  /** A piece's stats are scaled until its attack and HP come to this, so that late gear is no better than early. */
  piecePercent: 40,
  /** The boss's attack, as a share of the leader's bare HP at that level. */
  attackPercentOfHp: 18,
  /** The days whose best is kept. */
  keptDays: 14,
  /** The most characters of a pasted text that are searched for a code. */
  mostPasted: 10_000,
} as const;

/** How the boss's HP is set: it goes up a step whenever a party of the examiner's earns the last mark. */
export const EXAMINER = { leastHp: 5000, stepPercent: 12, changes: 40 } as const;

export const TRIAL_SCORE = { win: 1000, perSpareSecond: 50, perUnfallen: 40 } as const;

/** The least score of each, from the lowest up. Each pays once a day. */
export const TRIAL_MARKS: readonly { score: number; prize: Prize }[] = [
  { score: 0, prize: { kind: 'income_minutes', count: 5 } },
  { score: TRIAL_SCORE.win, prize: { kind: 'income_minutes', count: 10 } },
  { score: 1500, prize: { kind: 'forge_stone', count: 2 } },
];

/** The leader is the examiner. Without him, a skill that feeds his focus would be half a skill. */
export const LENT_HEROES: readonly HeroId[] = HERO_IDS.filter(
  (id) => id !== LEADER && !HEROES[id].skill.some(({ kind }) => kind === 'focus'),
);

/** Each has an effect that can work against a lone boss. */
export const LENT_GEAR: readonly ItemId[] = [
  'black_tassel',
  'brocade_cassock',
  'bone_mask',
  'jade_vase_cuff',
  'tiger_power_hat',
  'turtle_shell',
  'diamond_snare',
  'plantain_fan',
  'scorpion_spurs',
  'purple_bells',
  'golden_cymbal',
  'yin_yang_plate',
  'deer_staff',
  'cold_razor',
  'moon_pestle',
  'thick_hide',
];

export interface Twist {
  /** With none, it is everyone's. */
  only?: RarityId | 'front_row';
  bonuses?: Bonuses;
  /** Skills do all that stars would add. */
  starred?: true;
}

/** One for each day of the week, from Thursday, which is day 0. */
const WEEK = {
  underdogs: { only: 'common', bonuses: { attack: 80, hp: 50 } },
  sharp: { bonuses: { crit: 35 } },
  starry: { starred: true },
  fisticuffs: { bonuses: { speed: 60, cooldown: -30 } },
  thin_skin: { bonuses: { hp: -40 } },
  vanguard: { only: 'front_row', bonuses: { attack: 100 } },
  chatter: { bonuses: { cooldown: 80 } },
} as const;

export type TwistId = keyof typeof WEEK;
export const TWISTS: Record<TwistId, Twist> = WEEK;
export const TWIST_IDS = Object.keys(TWISTS) as TwistId[];

/** The days of the years 0000 to 9999, counted from 1970-01-01. */
export const TRIAL_DAYS = { first: -719_528, last: 2_932_896 } as const;
