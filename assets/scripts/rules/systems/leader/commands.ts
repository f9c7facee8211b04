import type { SipThreshold } from '../../../data/leader';
import type { TalentId } from '../../../data/talents';
import type { Place } from '../../combat';
import { unlessOpen, type Handlers } from '../../core';
import { tapLeader } from './down';
import { askForSip, refillAtShrine, setSipThreshold } from './gourd';
import { learnRecommended, learnTalent, refundTalents } from './talents';

export type LeaderCommand =
  | { type: 'LearnTalent'; talent: TalentId }
  | { type: 'LearnRecommended' }
  | { type: 'RefundTalents' }
  | { type: 'Sip' }
  | { type: 'SetSipThreshold'; percent: SipThreshold }
  | { type: 'RefillGourd' }
  | { type: 'TapLeader' };

export type LeaderReason =
  | 'no_such_talent'
  | 'talent_complete'
  | 'talent_locked'
  | 'not_enough_points'
  | 'nothing_to_refund'
  | 'no_gourd'
  | 'gourd_empty'
  | 'gourd_full'
  | 'not_thirsty'
  | 'no_such_threshold'
  | 'leader_down'
  | 'leader_not_down';

export type LeaderEvent =
  | { type: 'LeaderLevelled'; level: number }
  | { type: 'HeavyBlowLanded'; from: Place; to: Place }
  | { type: 'Sipped'; by: Place }
  | { type: 'LeaderMended'; who: Place }
  | { type: 'TurnedToSheep'; who: Place }
  | { type: 'FloggingPaid' };

export const LEADER_HANDLERS: Handlers<LeaderCommand> = {
  LearnTalent: (game, { talent }) => unlessOpen(game.state, 'talents') ?? learnTalent(game, talent),
  LearnRecommended: (game) => unlessOpen(game.state, 'talents') ?? learnRecommended(game),
  RefundTalents: (game) => unlessOpen(game.state, 'talents') ?? refundTalents(game),
  Sip: (game) => askForSip(game),
  SetSipThreshold: (game, { percent }) => setSipThreshold(game, percent),
  RefillGourd: (game) => unlessOpen(game.state, 'shrine') ?? refillAtShrine(game),
  TapLeader: (game) => tapLeader(game),
};
