import * as v from 'valibot';
import { FIRST_SIP_THRESHOLD, LEADER_LEVELS, SIP_THRESHOLDS, type SipThreshold } from '../../../data/leader';
import { TALENT_IDS, TALENTS, TIERS, type TalentId } from '../../../data/talents';
import { time, whole } from '../../core';

export interface Gourd {
  /** Counted up and not down, so that changing gourds refills nothing. */
  sipsTaken: number;
  thresholdPercent: SipThreshold;
  /** The player has tapped, and the sip is still to come. */
  asked: boolean;
  nextSipAt: number;
  /** Where it was last filled, and the fights begun since. */
  chapter: number;
  fights: number;
}

export interface Down {
  fellAt: number;
  /** The share of his HP that taps have restored. His body stays at 0 until it is whole. */
  mendedPercent: number;
}

/** All of it outlasts a rebirth. */
export interface LeaderState {
  level: number;
  /** Towards the next level. */
  exp: number;
  /** A stage that he has outgrown pays less than one EXP; the part waits here. */
  expThousandths: number;
  talents: Partial<Record<TalentId, number>>;
  focusHundredths: number;
  gourd: Gourd;
  down: Down | null;
  floggingPaid: boolean;
}

/** The part of it that a fight changes. */
export type Fighting = Pick<LeaderState, 'focusHundredths' | 'gourd' | 'down'>;

export function newLeaderState(): LeaderState {
  return {
    level: 1,
    exp: 0,
    expThousandths: 0,
    talents: {},
    focusHundredths: 0,
    gourd: { sipsTaken: 0, thresholdPercent: FIRST_SIP_THRESHOLD, asked: false, nextSipAt: 0, chapter: 1, fights: 0 },
    down: null,
    floggingPaid: false,
  };
}

function ranksExist(talents: LeaderState['talents']): boolean {
  return TALENT_IDS.every((id) => (talents[id] ?? 0) <= TIERS[TALENTS[id].tier].ranks);
}

export const leaderSchema: v.GenericSchema<LeaderState> = v.object({
  level: v.pipe(whole, v.minValue(1), v.maxValue(LEADER_LEVELS.most)),
  exp: whole,
  expThousandths: v.pipe(whole, v.maxValue(999)),
  talents: v.pipe(
    v.record(v.picklist(TALENT_IDS), whole),
    v.check((talents) => ranksExist(talents)),
  ),
  focusHundredths: whole,
  gourd: v.object({
    sipsTaken: whole,
    thresholdPercent: v.picklist(SIP_THRESHOLDS),
    asked: v.boolean(),
    nextSipAt: time,
    chapter: whole,
    fights: whole,
  }),
  down: v.nullable(v.object({ fellAt: time, mendedPercent: v.pipe(whole, v.maxValue(99)) })),
  floggingPaid: v.boolean(),
});
