import type { LandBoss } from './landBoss';
import { OVERLORDS, type OverlordId } from './overlords';

export type { LandBoss };

/** As they are first met. */
export const LAND_BOSS_IDS = ['haystack_king', 'granny_banyan', 'lord_slag', 'old_neverthaw'] as const;
export type PlainBossId = (typeof LAND_BOSS_IDS)[number];
export type LandBossId = PlainBossId | OverlordId;

// prettier-ignore
export const LAND_BOSSES: Record<LandBossId, LandBoss> = {
  ...OVERLORDS,
  haystack_king: {
    element: 'earth', hp: 420, attack: 26, defence: 20, speed: 60, essence: 3,
    phases: [['pitchfork', 'stamp'], ['stampede', 'hay_rain', 'stamp']],
  },
  granny_banyan: {
    element: 'wood', hp: 500, attack: 45, defence: 50, speed: 50, essence: 4,
    phases: [['grasping_roots'], ['growth_rings', 'grasping_roots'], ['root_maze', 'growth_rings', 'grasping_roots']],
  },
  lord_slag: {
    element: 'fire', hp: 500, attack: 68, defence: 75, speed: 60, essence: 5,
    phases: [
      ['slag_spit', 'furnace_door'],
      ['backdraught', 'slag_spit'],
      ['furnace_door', 'furnace_door', 'stamp'],
      ['backdraught', 'stampede', 'slag_spit'],
    ],
  },
  old_neverthaw: {
    element: 'water', hp: 500, attack: 90, defence: 80, speed: 70, essence: 6,
    phases: [
      ['snowflake'],
      ['icefall', 'snowflake'],
      ['deep_winter', 'stampede'],
      ['snowflake', 'snowflake', 'stamp'],
      ['icefall', 'deep_winter', 'snowflake'],
    ],
  },
};
