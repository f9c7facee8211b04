import * as v from 'valibot';
import { HERO_IDS, type HeroId } from '../../../data/heroes';
import { BATTLE } from '../../../data/tuning';
import { time, totalsSchema, whole, type Totals } from '../../core';

/** In the order of the road: at the scriptures, and at its very end. */
export const TALE_IDS = ['scriptures', 'home'] as const;
export type TaleId = (typeof TALE_IDS)[number];

/** The game as it stood when the scriptures were won. */
export interface Journey {
  at: number;
  party: HeroId[];
  heroes: number;
  species: number;
  totals: Totals;
}

export interface EndingState {
  journey: Journey | null;
  /** How many of the 81 bosses each hero helped to beat for the first time. A released save starts counting late. */
  ordeals: Partial<Record<HeroId, number>>;
  /** Read, or skipped. */
  told: TaleId[];
}

export function newEndingState(): EndingState {
  return { journey: null, ordeals: {}, told: [] };
}

const heroId = v.picklist(HERO_IDS);

export const endingSchema: v.GenericSchema<unknown, EndingState> = v.object({
  journey: v.nullable(
    v.object({
      at: time,
      party: v.pipe(v.array(heroId), v.maxLength(BATTLE.partySize)),
      heroes: whole,
      species: whole,
      totals: totalsSchema,
    }),
  ),
  ordeals: v.record(heroId, whole),
  told: v.array(v.picklist(TALE_IDS)),
});
