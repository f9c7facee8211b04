import * as v from 'valibot';
import { HABIT_IDS, VOW_IDS, VOW_TIERS, type HabitId, type VowId, type VowTier } from '../../../data/vows';
import { time, whole, type GameState, type Part } from '../../core';
import { vowTierSchema } from '../../party';

/** All of it outlasts a life. The vow that binds is `state.vow`. */
export interface VowsState {
  /** For the next life, which takes its first tier that is not yet kept. */
  next: VowId | null;
  /** How many tiers of each. */
  kept: Partial<Record<VowId, number>>;
  /** When the last vow began to bind. */
  boundAt: number;
  /** Kept, and not yet shown to the player. */
  untold: VowTier[];
  /** Those that are switched on, and when they are next done. */
  habits: HabitId[];
  habitsAt: number;
}

function bindsInTurn({ vow, vows }: GameState): boolean {
  return !vow || vow.tier === (vows.kept[vow.id] ?? 0) + 1;
}

export const vowsPart: Part<VowsState> = {
  schema: v.object({
    next: v.nullable(v.picklist(VOW_IDS)),
    kept: v.record(v.picklist(VOW_IDS), v.pipe(whole, v.maxValue(VOW_TIERS))),
    boundAt: time,
    untold: v.array(vowTierSchema),
    habits: v.array(v.picklist(HABIT_IDS)),
    habitsAt: time,
  }),
  fresh: () => ({ next: null, kept: {}, boundAt: 0, untold: [], habits: [], habitsAt: 0 }),
  fits: bindsInTurn,
};
