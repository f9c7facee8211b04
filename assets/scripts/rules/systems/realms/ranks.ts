import { RANKS, type Rank } from '../../../data/realms';
import type { GameState } from '../../core';

export function nextRank({ realm }: GameState): Rank | undefined {
  return RANKS[realm.rank + 1];
}

/** The rank's own, and a level for each aid. */
export function realmKnee({ realm }: GameState): number {
  return Math.max(RANKS[realm.rank].knee, realm.leastKnee) + realm.aids.cores + realm.aids.pills;
}
