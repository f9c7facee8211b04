import * as v from 'valibot';
import { BOON_IDS, type BoonId } from '../../../data/boons';
import { RANKS } from '../../../data/realms';
import { whole } from '../../core';

/** All of it outlasts a rebirth. */
export interface RealmState {
  /** Breakthroughs made. */
  rank: number;
  incense: number;
  /** All that rebirths have paid, spent or not. */
  meritEarned: number;
  boons: Partial<Record<BoonId, number>>;
}

export function newRealmState(): RealmState {
  return { rank: 0, incense: 0, meritEarned: 0, boons: {} };
}

export const realmSchema: v.GenericSchema<RealmState> = v.object({
  rank: v.pipe(whole, v.maxValue(RANKS.length - 1)),
  incense: whole,
  meritEarned: whole,
  boons: v.record(v.picklist(BOON_IDS), whole),
});
