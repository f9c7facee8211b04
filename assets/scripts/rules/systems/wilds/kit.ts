// What the player has in hand. Nothing is equipped: it only has to be in the warehouse.
import {
  FISTS,
  ORB_IDS,
  TOOLS,
  WEAPON_IDS,
  WEAPONS,
  type OrbId,
  type ToolKind,
  type Weapon,
  type WeaponId,
} from '../../../data/wilds/kit';
import type { GameState } from '../../core';
import { countOf, ownedCount } from '../../party';

export function toolGrade({ items }: GameState, tool: ToolKind | undefined): number {
  return tool ? TOOLS[tool].map((item) => ownedCount(items, item) > 0).lastIndexOf(true) + 1 : 0;
}

export function weaponInHand({ items, wilds }: GameState): WeaponId | undefined {
  const owned = WEAPON_IDS.filter((item) => ownedCount(items, item) > 0);
  return owned.find((item) => item === wilds.weapon) ?? owned.pop();
}

export function weaponStats(state: GameState): Weapon {
  const id = weaponInHand(state);
  return id ? WEAPONS[id] : FISTS;
}

/** The chosen grade, or once that has run out, the cheapest that is left. */
export function orbInHand(state: GameState): OrbId {
  return [state.wilds.orb, ...ORB_IDS].find((item) => countOf(state, item) > 0) ?? state.wilds.orb;
}

export function hasOrb({ items }: GameState): boolean {
  return ORB_IDS.some((orb) => ownedCount(items, orb) > 0);
}
