import type { SkillId } from './skills';

export const DUEL_STAT_IDS = ['hp', 'mp', 'attack', 'defence', 'speed'] as const;
export type DuelStatId = (typeof DUEL_STAT_IDS)[number];
export type DuelStats = Record<DuelStatId, number>;

/** In the order in which they stand. */
export const PILGRIM_IDS = ['wukong', 'bajie', 'sha_wujing'] as const;
export type PilgrimId = (typeof PILGRIM_IDS)[number];

interface Lesson {
  level: number;
  skill: SkillId;
}

const DEFAULT_FIGHTER: DuelStats = { hp: 100, mp: 30, attack: 15, defence: 8, speed: 10 };

export const LEVEL_GAIN: DuelStats = { hp: 15, mp: 5, attack: 3, defence: 2, speed: 1 };

export const PILGRIMS: Record<PilgrimId, { base: DuelStats; lessons: readonly Lesson[] }> = {
  wukong: {
    base: { ...DEFAULT_FIGHTER, hp: 90, attack: 18, defence: 7, speed: 13 },
    lessons: [
      { level: 1, skill: 'heavy_staff' },
      { level: 3, skill: 'hold_still' },
      { level: 5, skill: 'fiery_eyes' },
      { level: 8, skill: 'hair_monkeys' },
      { level: 11, skill: 'sky_pillar' },
      { level: 17, skill: 'sleep_bugs' },
      { level: 23, skill: 'three_heads' },
    ],
  },
  bajie: {
    base: { ...DEFAULT_FIGHTER, hp: 125, mp: 24, defence: 10, speed: 7 },
    lessons: [
      { level: 1, skill: 'rake_sweep' },
      { level: 2, skill: 'name_calling' },
      { level: 6, skill: 'second_helping' },
      { level: 9, skill: 'there_and_back' },
      { level: 12, skill: 'belly_flop' },
      { level: 19, skill: 'snout_plough' },
      { level: 25, skill: 'old_rank' },
    ],
  },
  sha_wujing: {
    base: DEFAULT_FIGHTER,
    lessons: [
      { level: 1, skill: 'river_water' },
      { level: 4, skill: 'quicksand' },
      { level: 6, skill: 'calm_words' },
      { level: 7, skill: 'skull_raft' },
      { level: 10, skill: 'spring_tide' },
      { level: 18, skill: 'curtain_fall' },
      { level: 27, skill: 'master_is_right' },
    ],
  },
};
