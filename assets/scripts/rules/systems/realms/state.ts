import * as v from 'valibot';
import { BOON_IDS, type BoonId } from '../../../data/boons';
import { HERO_IDS, type HeroId } from '../../../data/heroes';
import { RANKS, type AidId } from '../../../data/realms';
import { whole, type GameState } from '../../core';

/** All of it outlasts a rebirth. */
export interface RealmState {
  /** Breakthroughs made. */
  rank: number;
  /** The levels by which each aid has moved the knee, since the last of them. */
  aids: Record<AidId, number>;
  /** The knee as it stood before the last of them. It never falls, even in a save that is ahead of its rank. */
  leastKnee: number;
  incense: number;
  /** All that rebirths have paid, spent or not. */
  meritEarned: number;
  boons: Partial<Record<BoonId, number>>;
  /** By place, as the player last set it; or empty. `secondParty` says who would really fight. */
  secondParty: HeroId[];
}

export function newRealmState(): RealmState {
  return {
    rank: 0,
    aids: { cores: 0, pills: 0 },
    leastKnee: 0,
    incense: 0,
    meritEarned: 0,
    boons: {},
    secondParty: [],
  };
}

export const realmSchema: v.GenericSchema<unknown, RealmState> = v.object({
  rank: v.pipe(whole, v.maxValue(RANKS.length - 1)),
  aids: v.optional(v.object({ cores: whole, pills: whole }), () => ({ cores: 0, pills: 0 })),
  leastKnee: whole,
  incense: whole,
  meritEarned: whole,
  boons: v.record(v.picklist(BOON_IDS), whole),
  secondParty: v.optional(v.array(v.picklist(HERO_IDS)), () => []),
});

/** A breakthrough under way is for the next rank; one that is over may have won it. */
export function boutFitsRank({ realm, fight: { bout, endedAt, sequel } }: GameState): boolean {
  if (sequel && (sequel.index !== realm.rank + 1 || sequel.index !== bout?.index)) return false;
  if (!bout) return true;
  return (
    bout.index < RANKS.length && (bout.index === realm.rank + 1 || (endedAt !== null && bout.index === realm.rank))
  );
}
