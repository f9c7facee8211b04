import type { Action, StrategyId } from './effects';
import type { ElementId } from './elements';

export type RarityId = 'common' | 'rare' | 'epic' | 'legend';

export const RARITIES: Record<RarityId, { skillCooldownMs: number }> = {
  common: { skillCooldownMs: 15_000 },
  rare: { skillCooldownMs: 12_000 },
  epic: { skillCooldownMs: 10_000 },
  legend: { skillCooldownMs: 8_000 },
};

/** The three values that training raises. */
export interface TrainedStats {
  attack: number;
  hp: number;
  skillPower: number;
}

export interface Hero {
  rarity: RarityId;
  element: ElementId;
  /** At training level 1. */
  base: TrainedStats;
  defence: number;
  /** Strikes a second. */
  attackSpeed: number;
  skill: readonly Action[];
  /** The strategy that the hero joins with. */
  strategy: StrategyId;
  /** The stage whose first clearing brings the hero along; 0 for one who is there from the start. */
  joinsAtStage: number;
}

/** In the order in which they join. */
export const HERO_IDS = [
  'wukong',
  'tang_monk',
  'hunter_liu',
  'earth_god',
  'bajie',
  'dragon_horse',
  'sha_wujing',
  'nezha',
] as const;
export type HeroId = (typeof HERO_IDS)[number];

export const LEADER: HeroId = 'wukong';

export const HEROES: Record<HeroId, Hero> = {
  wukong: {
    rarity: 'legend',
    element: 'metal',
    base: { attack: 20, hp: 160, skillPower: 10 },
    defence: 15,
    attackSpeed: 1.25,
    skill: [{ kind: 'damage', target: 'foe', attackPercent: 300 }],
    strategy: 'when_ready',
    joinsAtStage: 0,
  },
  tang_monk: {
    rarity: 'epic',
    element: 'wood',
    base: { attack: 10, hp: 120, skillPower: 16 },
    defence: 5,
    attackSpeed: 0.8,
    skill: [{ kind: 'heal', target: 'allies', hpPercent: 20 }],
    strategy: 'ally_hurt',
    joinsAtStage: 3,
  },
  hunter_liu: {
    rarity: 'common',
    element: 'earth',
    base: { attack: 14, hp: 100, skillPower: 10 },
    defence: 5,
    attackSpeed: 1,
    skill: [
      { kind: 'damage', target: 'foe', attackPercent: 200 },
      { kind: 'status', target: 'foe', status: 'exposed', percent: 25, durationMs: 6000 },
    ],
    strategy: 'when_ready',
    joinsAtStage: 8,
  },
  earth_god: {
    rarity: 'common',
    element: 'earth',
    base: { attack: 11, hp: 130, skillPower: 10 },
    defence: 20,
    attackSpeed: 0.8,
    skill: [{ kind: 'status', target: 'foes', status: 'weak', percent: 40, durationMs: 7000 }],
    strategy: 'when_ready',
    joinsAtStage: 15,
  },
  bajie: {
    rarity: 'epic',
    element: 'wood',
    base: { attack: 26, hp: 220, skillPower: 10 },
    defence: 25,
    attackSpeed: 0.625,
    skill: [
      { kind: 'damage', target: 'foes', attackPercent: 160 },
      { kind: 'status', target: 'foes', status: 'stun', percent: 100, durationMs: 1500 },
    ],
    strategy: 'when_ready',
    joinsAtStage: 25,
  },
  dragon_horse: {
    rarity: 'rare',
    element: 'water',
    base: { attack: 10, hp: 140, skillPower: 12 },
    defence: 10,
    attackSpeed: 1.6,
    skill: [{ kind: 'status', target: 'allies', status: 'haste', percent: 40, durationMs: 6000 }],
    strategy: 'when_ready',
    joinsAtStage: 40,
  },
  sha_wujing: {
    rarity: 'rare',
    element: 'water',
    base: { attack: 18, hp: 200, skillPower: 14 },
    defence: 35,
    attackSpeed: 0.8,
    skill: [{ kind: 'shield', target: 'allies', hpPercent: 15 }],
    strategy: 'when_ready',
    joinsAtStage: 55,
  },
  nezha: {
    rarity: 'legend',
    element: 'fire',
    base: { attack: 13, hp: 120, skillPower: 14 },
    defence: 10,
    attackSpeed: 2,
    skill: [
      { kind: 'damage', target: 'foes', attackPercent: 250 },
      { kind: 'status', target: 'self', status: 'might', percent: 30, durationMs: 4000 },
    ],
    strategy: 'when_ready',
    joinsAtStage: 70,
  },
};
