import fc from 'fast-check';
import { SIP_THRESHOLDS, type SipThreshold } from '../../../assets/scripts/data/leader';
import { TALENT_IDS, type TalentId } from '../../../assets/scripts/data/talents';
import type { Command } from '../../../assets/scripts/rules';

/** Every command of the feature, sensible or not, for the property tests. */
export const LEADER_COMMANDS: fc.Arbitrary<Command>[] = [
  fc.record({ type: fc.constant('LearnTalent'), talent: fc.constantFrom(...TALENT_IDS, 'juggling' as TalentId) }),
  fc.record({
    type: fc.constant('SetSipThreshold'),
    percent: fc.constantFrom(...SIP_THRESHOLDS, -1.5 as SipThreshold),
  }),
  fc.record({ type: fc.constantFrom('LearnRecommended', 'RefundTalents', 'Sip', 'RefillGourd', 'TapLeader') }),
];
