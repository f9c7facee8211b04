import type { Prize } from '../daily/prizes';
import { FEATURE_IDS, FEATURES } from '../features';
import { RECRUIT } from '../recruit';
import { INCOME } from '../tuning';

export const VENUES = ['battle', 'hold', 'round', 'wall', 'train', 'party', ...FEATURE_IDS] as const;
/** Where a goal is worked on. */
export type Venue = (typeof VENUES)[number];

export const LANDMARK_IDS = [
  'main',
  'train_one',
  'train_all',
  'auto_train',
  'wear_best',
  'learn',
  'break_through',
  'enter_story',
  'draw',
  'sign_in',
  'round',
  'hold',
  'gourd',
  'bench',
  ...VENUES.map((venue) => `door_${venue}` as const),
] as const;
/** A control that the hand can point at. `main` is a popup's main action that no lesson teaches. */
export type LandmarkId = (typeof LANDMARK_IDS)[number];

/** `rules/systems/guide/readings.ts` says what each counts. */
interface Lesson {
  venue: Venue;
  /** The best stage from which it is set. Left out, it is set as soon as its venue is open. */
  fromStage?: number;
  target: number;
  prize: Prize;
  /** It teaches nothing, but gives a party at a wall something to do. It is set even with lessons off. */
  isErrand?: true;
  /** The control that does it. The hand shows the tab and the door on the way there. */
  hand?: LandmarkId;
}

const gold = (minutes: number): Prize => ({ kind: 'income_minutes', count: minutes });
const stones = (count: number): Prize => ({ kind: 'forge_stone', count });
const ONE_TOKEN: Prize = { kind: 'recruit_token', count: 1 };

const errand = (quests: number): Lesson => ({
  venue: 'story',
  fromStage: FEATURES.sweep.opensAtStage,
  target: quests,
  prize: { kind: 'tickets', count: 3 },
  isErrand: true,
});

/** Of those that are set, the first is shown. The story's come last, since they take the longest. */
const TABLE = {
  march: { venue: 'hold', fromStage: 36, target: 1, prize: gold(0.5), hand: 'hold' },
  train: { venue: 'train', target: 3, prize: gold(0.25), hand: 'train_one' },
  train_all: { venue: 'train', target: 5, prize: gold(0.25), hand: 'train_all' },
  income: { venue: 'train', target: INCOME.heroLevelStep, prize: gold(0.5) },
  wear: { venue: 'warehouse', target: 1, prize: gold(0.5), hand: 'wear_best' },
  talent: { venue: 'talents', target: 1, prize: gold(0.5), hand: 'learn' },
  realm: { venue: 'realms', target: 1, prize: gold(1), hand: 'break_through' },
  recruit: { venue: 'recruit', target: RECRUIT.freeDraws, prize: ONE_TOKEN, hand: 'draw' },
  field: { venue: 'party', fromStage: FEATURES.recruit.opensAtStage, target: 1, prize: ONE_TOKEN, hand: 'bench' },
  auto_train: { venue: 'auto_train', target: 1, prize: gold(1), hand: 'auto_train' },
  sign_in: { venue: 'daily', target: 1, prize: gold(0.5), hand: 'sign_in' },
  sweep: {
    venue: 'round',
    fromStage: FEATURES.sweep.opensAtStage,
    target: 1,
    prize: { kind: 'tickets', count: 2 },
    hand: 'round',
  },
  hold: { venue: 'hold', fromStage: 36, target: 1, prize: gold(0.5), hand: 'hold' },
  gourd: { venue: 'battle', fromStage: 30, target: 1, prize: gold(0.5), hand: 'gourd' },
  focus: { venue: 'battle', fromStage: 25, target: 10, prize: gold(0.5) },
  auto_sell: { venue: 'auto_sell', target: 1, prize: stones(3) },
  wilds: { venue: 'wilds', target: 1, prize: ONE_TOKEN },
  forge: { venue: 'forge', target: 1, prize: stones(3) },
  feat: { venue: 'achievements', target: 1, prize: stones(3) },
  relic: { venue: 'relics', target: 1, prize: stones(3) },
  road_beast: { venue: 'road_beast', target: 1, prize: stones(3) },
  breed: { venue: 'breeding', target: 1, prize: stones(3) },
  day_trial: { venue: 'day_trial', target: 1, prize: stones(3) },
  story: { venue: 'story', target: 1, prize: gold(1), hand: 'enter_story' },
  one_quest: errand(1),
  two_quests: errand(2),
  four_quests: errand(4),
  six_quests: errand(6),
  eight_quests: errand(8),
  vow: { venue: 'vows', target: 1, prize: ONE_TOKEN, isErrand: true },
} as const;

export type LessonId = keyof typeof TABLE;
export const LESSONS: Record<LessonId, Lesson> = TABLE;
export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];

/** How many stages past its first a lesson, or only its hand, is dropped. An undone one outlasts a first night. */
export const LAPSE_STAGES = { hand: 25, done: 25, undone: 100 } as const;

/** A rebirth is suggested once it pays this much merit, and this share of all that earlier lives were paid. */
export const WORTHWHILE_REBIRTH = {
  merit: 20,
  percent: 50,
  lostIncomeMinutes: 240,
  /** A party that is always far past its knee would otherwise never be told. */
  overdue: { percent: 80, lostIncomeMinutes: 1440 },
} as const;

/** Incense is suggested while a stick costs at most this share of the gold in hand. */
export const SPARE_GOLD_PERCENT = 10;

/** Where things can lie unused, which a player may keep on purpose. */
export const UNUSED_IN = ['warehouse', 'talents', 'recruit'] as const;
export type UnusedIn = (typeof UNUSED_IN)[number];
