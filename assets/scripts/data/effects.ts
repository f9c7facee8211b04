// The vocabulary in which hero skills and enemy tricks are written. Targets are seen from the caster's side.

export const STATUS_IDS = ['stun', 'might', 'haste', 'weak', 'exposed'] as const;
export type StatusId = (typeof STATUS_IDS)[number];

export type Target = 'self' | 'allies' | 'foe' | 'foes';

export type Action =
  | { kind: 'damage'; target: Target; attackPercent: number }
  | { kind: 'heal' | 'shield'; target: Target; hpPercent: number }
  | { kind: 'status'; target: Target; status: StatusId; percent: number; durationMs: number };

export type Condition =
  { if: 'always' } | { if: 'boss' } | { if: 'ally-below' | 'pack-above' | 'no-boss-below'; hpPercent: number };

/** Cast as soon as its cooldown is over and its condition holds. */
export interface Skill {
  cooldownMs: number;
  when: Condition;
  do: readonly Action[];
}

export const STRATEGY_IDS = ['when_ready', 'bosses_first', 'ally_hurt', 'pack', 'opening'] as const;
export type StrategyId = (typeof STRATEGY_IDS)[number];

/** The conditions that a player can put on a hero's skill. */
export const STRATEGIES: Record<StrategyId, Condition> = {
  when_ready: { if: 'always' },
  bosses_first: { if: 'boss' },
  ally_hurt: { if: 'ally-below', hpPercent: 50 },
  pack: { if: 'pack-above', hpPercent: 70 },
  opening: { if: 'no-boss-below', hpPercent: 50 },
};
