import { trialOn } from '../../../../assets/scripts/rules';
import { attempt } from '../../../../assets/scripts/rules/systems/dayTrial';
import { DAY, modelOn } from '../../../rules/dayTrial/trials';
import type { Detour, Tourist } from '../Tourist';

function pasteCode({ visitor }: Tourist) {
  visitor.host.paste(attempt(trialOn(DAY), modelOn(DAY)).code);
}

export const DAY_TRIAL_DETOURS: Detour[] = [
  [() => undefined, ['InnTab day_trial Place1 GearTab TryoutRow Paste', pasteCode, 'Close']],
];
