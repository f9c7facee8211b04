import * as v from 'valibot';
import { DataTable } from '../../data/DataTable';
import { STRATEGY_IDS, type StrategyId } from '../../data/effects';
import type { BoutKind } from '../../data/fightRules';
import { HERO_IDS, type HeroId } from '../../data/heroes';
import { TRAINING } from '../../data/tuning';
import { VOW_IDS, VOW_TIERS } from '../../data/vows';
import type { FightRecord } from '../combat';
import { time, whole, type GameState } from '../core';

export interface HeroState {
  id: HeroId;
  level: number;
  strategy: StrategyId;
  /** The ally that `after_ally` waits for. */
  follows?: HeroId;
  /** Kept here and not in the fight, because cooldowns carry over. */
  skillAt: number;
}

/** A fight that is no stage. `index` says which one of its kind: for a breakthrough, the rank. */
export interface Bout {
  kind: BoutKind;
  index: number;
}

/** The fight that the party is in, or has just finished. The road plays it; the party's bodies are in it. */
export interface StageFight extends FightRecord {
  stage: number;
  /** What the party has broken off the road for. With none, it is fighting the stage. */
  bout: Bout | null;
  endedAt: number | null;
  /** A bout that follows this one, now that it is won. */
  sequel?: Bout;
  /** While others fight this bout: the party that is back in its places when the next fight begins. */
  resting?: HeroId[];
}

export function newHero(id: HeroId): HeroState {
  return { id, level: 1, strategy: DataTable.heroes[id].strategy, skillAt: 0 };
}

export const heroesSchema = v.array(
  v.object({
    id: v.picklist(HERO_IDS),
    level: v.pipe(whole, v.minValue(1), v.maxValue(TRAINING.lastLevel)),
    strategy: v.picklist(STRATEGY_IDS),
    follows: v.optional(v.picklist(HERO_IDS)),
    skillAt: time,
  }),
);

export const vowTierSchema = v.object({
  id: v.picklist(VOW_IDS),
  tier: v.pipe(whole, v.minValue(1), v.maxValue(VOW_TIERS)),
});

export function idsOf(heroes: readonly { id: HeroId }[]): HeroId[] {
  return heroes.map(({ id }) => id);
}

/** A hero who has joined, in the party or on the bench. */
export function findHero({ party, bench }: GameState, heroId: HeroId): HeroState | undefined {
  return party.concat(bench).find(({ id }) => id === heroId);
}
