// The stronger forms of the lands' bosses. Each takes the place of the plain one, once that has been beaten.
import type { ElementId } from '../elements';
import type { ItemId } from '../items';
import type { LandBoss } from './landBoss';

export const OVERLORD_IDS = ['harvest_emperor', 'granny_in_bloom', 'lord_steel', 'old_everfrost'] as const;
export type OverlordId = (typeof OVERLORD_IDS)[number];

interface Overlord extends LandBoss {
  comesAtStage: number;
  /** Three fighters of this level are a match for it. */
  level: number;
  rule: 'feast' | 'seasons' | 'temper' | 'cold';
  trophy: ItemId;
}

// prettier-ignore
export const OVERLORDS: Record<OverlordId, Overlord> = {
  harvest_emperor: {
    comesAtStage: 181, level: 8, rule: 'feast', trophy: 'golden_sheaf',
    element: 'earth', hp: 500, attack: 58, defence: 65, speed: 65, essence: 3,
    phases: [
      ['pitchfork', 'stamp', 'second_helping'],
      ['stampede', 'second_helping', 'hay_rain'],
      ['hay_rain', 'stamp', 'second_helping'],
      ['second_helping', 'stampede', 'pitchfork', 'hay_rain'],
    ],
  },
  granny_in_bloom: {
    comesAtStage: 361, level: 12, rule: 'seasons', trophy: 'banyan_blossom',
    element: 'wood', hp: 500, attack: 64, defence: 65, speed: 50, essence: 4,
    phases: [
      ['petal_fall', 'grasping_roots'],
      ['growth_rings', 'petal_fall'],
      ['root_maze', 'petal_fall'],
      ['grasping_roots', 'root_maze'],
      ['petal_fall', 'growth_rings', 'root_maze'],
    ],
  },
  lord_steel: {
    comesAtStage: 541, level: 16, rule: 'temper', trophy: 'steel_heart',
    element: 'metal', hp: 500, attack: 78, defence: 80, speed: 60, essence: 5,
    phases: [
      ['hammer_and_tongs', 'furnace_door'],
      ['backdraught', 'hammer_and_tongs'],
      ['hammer_and_tongs', 'slag_spit', 'stampede'],
      ['furnace_door', 'stamp'],
      ['slag_spit', 'hammer_and_tongs'],
      ['backdraught', 'hammer_and_tongs', 'furnace_door'],
    ],
  },
  old_everfrost: {
    comesAtStage: 721, level: 20, rule: 'cold', trophy: 'ancient_ice',
    element: 'water', hp: 500, attack: 86, defence: 80, speed: 70, essence: 6,
    phases: [
      ['whiteout', 'snowflake'],
      ['icefall', 'whiteout'],
      ['whiteout', 'stamp'],
      ['deep_winter', 'whiteout', 'stampede'],
      ['snowflake', 'stampede'],
      ['whiteout', 'stamp', 'icefall'],
    ],
  },
};

export const OVERLORD = {
  /** What is left of a blow from anyone but a fighter, the player included. */
  glancingPercent: 10,
  /** Of a bar, each second. It outdoes all such blows together. */
  mendsPercent: 2,
  trophies: 2,
  /** The same, while the Emperor eats. */
  feastPercent: 25,
  /** Granny's element for each bar, and what is left of a blow that does not overcome it. */
  seasons: ['wood', 'fire', 'metal', 'water'] as readonly ElementId[],
  outOfSeasonPercent: 50,
  /** What each blow in a row from one beast takes off its next against Lord Steel, and the least that is left. */
  temperPercent: 10,
  leastTemperedPercent: 20,
  /** Belly lost each second in a fight with Old Everfrost. */
  coldBelly: 3,
} as const;

/** A rank past the first makes its blows this much harder, and it this much tougher. Each pays once. */
export const RANKS = { stepPercent: 6, prize: { item: 'recruit_token', count: 3 } } as const;
