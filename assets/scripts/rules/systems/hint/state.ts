import * as v from 'valibot';
import { HERO_IDS, type HeroId } from '../../../data/heroes';
import { stageOrNone, whole } from '../../core';

export interface Swap {
  incoming: HeroId;
  outgoing: HeroId;
}

/** The last that was asked for. */
export interface Hint {
  /** How many days had begun by then, so that putting the clock back brings no other. */
  day: number;
  stage: number;
  /** Nothing, if no swap would help. That costs no hint. */
  swap: Swap | null;
}

const heroId = v.picklist(HERO_IDS);

export const hintSchema: v.GenericSchema<Hint | null> = v.nullable(
  v.object({
    day: whole,
    stage: v.pipe(stageOrNone, v.minValue(1)),
    swap: v.nullable(v.object({ incoming: heroId, outgoing: heroId })),
  }),
);
