import type { Skill } from './effects';
import type { ElementId } from './elements';

/** An enemy's HP and attack come from its stage. */
export interface Enemy {
  element: ElementId;
  /** Counts only past the plain stages. */
  defence: number;
  /** Strikes a second. A pack shares them out. */
  attackSpeed: number;
  /** `firstAfterMs` counts from the start of the fight. */
  trick?: Skill & { firstAfterMs: number };
}

export const ENEMY_IDS = [
  'hill_wolf',
  'toad_imp',
  'road_bandit',
  'shrimp_soldier',
  'lantern_ghost',
  'bamboo_viper',
  'mushroom_sprite',
  'crow_scout',
  'sand_rat',
  'general_yin',
  'hermit_ox',
  'bandit_chief',
  'old_flood_dragon',
  'abbot_goldpool',
  'white_scholar',
  'master_lingxu',
  'black_bear',
  'yellow_wind_king',
] as const;
export type EnemyId = (typeof ENEMY_IDS)[number];

const ALWAYS = { if: 'always' } as const;

export const ENEMIES: Record<EnemyId, Enemy> = {
  hill_wolf: { element: 'earth', defence: 0, attackSpeed: 0.7 },
  toad_imp: { element: 'water', defence: 15, attackSpeed: 0.5 },
  road_bandit: { element: 'metal', defence: 5, attackSpeed: 0.8 },
  shrimp_soldier: { element: 'water', defence: 30, attackSpeed: 0.6 },
  lantern_ghost: { element: 'fire', defence: 0, attackSpeed: 1 },
  bamboo_viper: { element: 'wood', defence: 0, attackSpeed: 1.25 },
  mushroom_sprite: { element: 'wood', defence: 25, attackSpeed: 0.5 },
  crow_scout: { element: 'metal', defence: 0, attackSpeed: 1.1 },
  sand_rat: { element: 'earth', defence: 10, attackSpeed: 0.9 },

  general_yin: {
    element: 'wood',
    defence: 0,
    attackSpeed: 0.7,
    trick: {
      firstAfterMs: 4000,
      cooldownMs: 8000,
      when: ALWAYS,
      do: [{ kind: 'damage', target: 'foe', attackPercent: 220 }],
    },
  },
  hermit_ox: {
    element: 'earth',
    defence: 0,
    attackSpeed: 0.6,
    trick: {
      firstAfterMs: 3000,
      cooldownMs: 10_000,
      when: ALWAYS,
      do: [{ kind: 'status', target: 'foes', status: 'stun', percent: 100, durationMs: 2000 }],
    },
  },
  bandit_chief: {
    element: 'metal',
    defence: 0,
    attackSpeed: 0.8,
    trick: {
      firstAfterMs: 0,
      cooldownMs: 30_000,
      when: { if: 'ally-below', hpPercent: 50 },
      do: [{ kind: 'status', target: 'self', status: 'might', percent: 80, durationMs: 30_000 }],
    },
  },
  old_flood_dragon: {
    element: 'water',
    defence: 15,
    attackSpeed: 0.6,
    trick: {
      firstAfterMs: 3000,
      cooldownMs: 7000,
      when: ALWAYS,
      do: [{ kind: 'damage', target: 'foes', attackPercent: 90 }],
    },
  },
  abbot_goldpool: {
    element: 'fire',
    defence: 0,
    attackSpeed: 0.7,
    trick: {
      firstAfterMs: 1000,
      cooldownMs: 10_000,
      when: ALWAYS,
      do: [{ kind: 'shield', target: 'self', hpPercent: 12 }],
    },
  },
  white_scholar: {
    element: 'wood',
    defence: 10,
    attackSpeed: 1,
    trick: {
      firstAfterMs: 2000,
      cooldownMs: 10_000,
      when: ALWAYS,
      do: [{ kind: 'status', target: 'foes', status: 'weak', percent: 40, durationMs: 5000 }],
    },
  },
  master_lingxu: {
    element: 'fire',
    defence: 10,
    attackSpeed: 0.8,
    trick: {
      firstAfterMs: 0,
      cooldownMs: 12_000,
      when: { if: 'ally-below', hpPercent: 60 },
      do: [{ kind: 'heal', target: 'self', hpPercent: 20 }],
    },
  },
  black_bear: {
    element: 'water',
    defence: 35,
    attackSpeed: 0.7,
    trick: {
      firstAfterMs: 5000,
      cooldownMs: 10_000,
      when: ALWAYS,
      do: [{ kind: 'status', target: 'self', status: 'haste', percent: 150, durationMs: 4000 }],
    },
  },
  yellow_wind_king: {
    element: 'earth',
    defence: 20,
    attackSpeed: 0.8,
    trick: {
      firstAfterMs: 3000,
      cooldownMs: 9000,
      when: ALWAYS,
      do: [
        { kind: 'damage', target: 'foes', attackPercent: 60 },
        { kind: 'status', target: 'foes', status: 'exposed', percent: 40, durationMs: 5000 },
      ],
    },
  },
};
