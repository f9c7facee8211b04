import * as v from 'valibot';
import { RELIC_IDS, RELIC_RULES, type RelicId } from '../../../data/relics';
import { whole, type Part } from '../../core';

/** All of it is this life's. */
export interface RelicState {
  /** The oldest first. */
  held: RelicId[];
  /** The first offer that waits. The next is drawn once this is settled. */
  offer: RelicId[];
  /** How many offers have been taken or passed. */
  settled: number;
}

export function newRelicState(): RelicState {
  return { held: [], offer: [], settled: 0 };
}

const relicIds = v.array(v.picklist(RELIC_IDS));

export const relicPart: Part<RelicState> = {
  schema: v.object({ held: relicIds, offer: v.pipe(relicIds, v.maxLength(RELIC_RULES.offered)), settled: whole }),
  fresh: newRelicState,
  fits: ({ relics: { held, offer } }) => held.concat(offer).every((id, at, all) => all.indexOf(id) === at),
};
