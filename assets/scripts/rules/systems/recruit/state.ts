import * as v from 'valibot';
import { STRATEGY_IDS, type StrategyId } from '../../../data/effects';
import { HERO_IDS, type HeroId } from '../../../data/heroes';
import { ITEM_IDS, type ItemId } from '../../../data/items';
import { LOADOUT_COUNT, MOST_LOADOUTS, RECRUIT } from '../../../data/recruit';
import { BATTLE } from '../../../data/tuning';
import { listOf, whole } from '../../core';

/** The draws made since each guarantee was last met. */
export interface Drought {
  sinceEpic: number;
  sinceLegend: number;
}

export interface Teammate {
  id: HeroId;
  strategy: StrategyId;
  follows?: HeroId;
  /** What he wore. A team from a released save names none. */
  gear: ItemId[];
}

/** A party in the order of its places. It is empty until it is first saved. */
export type Loadout = Teammate[];

export interface RecruitState extends Drought {
  /** How often each hero was drawn again. Stars follow from it. */
  repeats: Partial<Record<HeroId, number>>;
  /** Refunds wait here until they make a whole token. */
  refundPercent: number;
  loadouts: Loadout[];
}

export function newRecruitState(): RecruitState {
  const loadouts = Array.from({ length: LOADOUT_COUNT }, (): Loadout => []);
  return { sinceEpic: 0, sinceLegend: 0, repeats: {}, refundPercent: 0, loadouts };
}

const heroId = v.picklist(HERO_IDS);
const loadout = v.pipe(
  v.array(
    v.object({
      id: heroId,
      strategy: v.picklist(STRATEGY_IDS),
      follows: v.optional(heroId),
      gear: v.optional(v.array(v.picklist(ITEM_IDS)), () => []),
    }),
  ),
  v.maxLength(BATTLE.partySize),
);

export const recruitSchema: v.GenericSchema<unknown, RecruitState> = v.object({
  sinceEpic: v.pipe(whole, v.maxValue(RECRUIT.epicWithin - 1)),
  sinceLegend: v.pipe(whole, v.maxValue(RECRUIT.legendWithin - 1)),
  repeats: v.record(heroId, whole),
  refundPercent: v.pipe(whole, v.maxValue(99)),
  loadouts: v.pipe(
    v.array(loadout),
    v.maxLength(MOST_LOADOUTS),
    v.transform((saved) => listOf(Math.max(saved.length, LOADOUT_COUNT), (index) => saved[index] ?? [])),
  ),
});
