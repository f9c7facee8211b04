// What the items of the wilds do.

/** Bare hands are grade 0. The best tool in the warehouse is always the one used. */
export const TOOLS = {
  axe: ['wooden_axe', 'stone_axe', 'iron_axe'],
  pick: ['wooden_pick', 'stone_pick', 'iron_pick'],
} as const;
export type ToolKind = keyof typeof TOOLS;

export interface Weapon {
  attack: number;
  swingMs: number;
  reachTiles: number;
  /** Whether a swing also hits whatever else is hostile and in reach. */
  sweeps?: true;
}

export const FISTS: Weapon = { attack: 10, swingMs: 600, reachTiles: 1 };

export const WEAPON_IDS = ['knotted_club', 'flint_spear', 'iron_glaive', 'crystal_bow'] as const;
export type WeaponId = (typeof WEAPON_IDS)[number];

export const WEAPONS: Record<WeaponId, Weapon> = {
  knotted_club: { attack: 20, swingMs: 800, reachTiles: 1 },
  flint_spear: { attack: 26, swingMs: 600, reachTiles: 2 },
  iron_glaive: { attack: 55, swingMs: 900, reachTiles: 2, sweeps: true },
  crystal_bow: { attack: 64, swingMs: 800, reachTiles: 4 },
};

export const ORB_IDS = ['wicker_orb', 'iron_orb', 'crystal_orb'] as const;
export type OrbId = (typeof ORB_IDS)[number];

export const ORBS: Record<OrbId, { powerPercent: number }> = {
  wicker_orb: { powerPercent: 100 },
  iron_orb: { powerPercent: 170 },
  crystal_orb: { powerPercent: 280 },
};

interface Food {
  /** Out of a belly of 100. */
  fills: number;
  healPercent: number;
}

export const FOOD_IDS = [
  'berries',
  'mushroom',
  'fire_pepper',
  'snow_lotus',
  'berry_cake',
  'mushroom_skewer',
  'pepper_hotpot',
  'steamed_bun',
  'trail_stew',
] as const;
export type FoodId = (typeof FOOD_IDS)[number];

export const FOODS: Record<FoodId, Food> = {
  berries: { fills: 10, healPercent: 8 },
  mushroom: { fills: 18, healPercent: 5 },
  fire_pepper: { fills: 6, healPercent: 20 },
  snow_lotus: { fills: 8, healPercent: 50 },
  berry_cake: { fills: 50, healPercent: 20 },
  mushroom_skewer: { fills: 35, healPercent: 45 },
  pepper_hotpot: { fills: 100, healPercent: 100 },
  steamed_bun: { fills: 70, healPercent: 10 },
  trail_stew: { fills: 60, healPercent: 65 },
};

export const HOTBAR_ITEM_IDS = [...WEAPON_IDS, ...ORB_IDS, ...FOOD_IDS] as const;
export type HotbarItemId = (typeof HOTBAR_ITEM_IDS)[number];
