import type { BuildingId } from '../base/buildings';
import type { CraftId } from '../base/crafts';

/** In the order in which they are set. `rules/systems/base/goals.ts` says when each is met. */
export const GOAL_IDS = [
  'bundle',
  'wood',
  'axe',
  'pick',
  'eat',
  'club',
  'shelter',
  'orb',
  'capture',
  'jump',
  'night',
  'workbench',
  'worker',
  'ride',
  'storage',
  'hut',
  'stone_pick',
  'meadow',
  'swim',
  'glide',
  'forest',
  'iron_pick',
  'climb',
  'volcano',
  'snow',
  'harvest_emperor',
  'brocade_pheasant',
  'granny_in_bloom',
  'dream_tapir',
  'lord_steel',
  'fire_rat',
  'old_everfrost',
  'ice_silkworm',
  'codex',
  'chests',
] as const;
export type GoalId = (typeof GOAL_IDS)[number];

/** What a goal asks the player to make. Until its materials are gathered, the goal's line counts them down. */
export const GOAL_MAKES: Partial<Record<GoalId, { item: CraftId } | { building: BuildingId }>> = {
  axe: { item: 'wooden_axe' },
  pick: { item: 'wooden_pick' },
  club: { item: 'knotted_club' },
  shelter: { building: 'shelter' },
  orb: { item: 'wicker_orb' },
  workbench: { building: 'workbench' },
  storage: { building: 'storage' },
  hut: { building: 'hut' },
};

export const FIRST_WOOD = 6;
