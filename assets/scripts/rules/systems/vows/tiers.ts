// Which tiers are kept, and which can be taken.
import { tierRow, VOW_IDS, VOW_TIERS, type VowId, type VowTier } from '../../../data/vows';
import type { GameState, Refusal } from '../../core';

export function tiersKept({ vows }: GameState, id: VowId): number {
  return vows.kept[id] ?? 0;
}

/** The first that is not yet kept, open or not. */
export function nextTier(state: GameState, id: VowId): VowTier | undefined {
  const tier = tiersKept(state, id) + 1;
  return tier > VOW_TIERS ? undefined : { id, tier };
}

export function vowRefusal(state: GameState, id: VowId): Refusal | undefined {
  if (!VOW_IDS.includes(id)) return { reason: 'no_such_vow' };
  const next = nextTier(state, id);
  if (!next) return { reason: 'vow_complete' };
  const stage = tierRow(next).opensAtStage;
  return state.road.highestStage < stage ? { reason: 'vow_closed', stage } : undefined;
}

export function openVows(state: GameState): VowTier[] {
  return VOW_IDS.flatMap((id) => (vowRefusal(state, id) ? [] : (nextTier(state, id) ?? [])));
}

/** The one that a rebirth would now bind. */
export function chosenVow(state: GameState): VowTier | undefined {
  const { next } = state.vows;
  return next && !vowRefusal(state, next) ? nextTier(state, next) : undefined;
}

/** The one that binds this life, with the stage that keeps it. */
export function currentVow({ vow }: GameState): (VowTier & { goal: number }) | undefined {
  return vow ? { id: vow.id, tier: vow.tier, goal: tierRow(vow).goal } : undefined;
}
