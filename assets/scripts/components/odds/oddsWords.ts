import { gainOf, type Shift } from '../../rules/combat';
import type { Fixture } from '../../rules/systems/road';
import { signedPercent } from '../text/changes';
import { duration, stageWords, words } from '../text/words';

/** Only what is certain, as far as the trials can tell, is written as 0 or 100. */
export function wholePercent(percent: number): number {
  return percent % 100 === 0 ? percent : Math.min(Math.max(Math.round(percent), 1), 99);
}

function changeOf(shift: Shift): string {
  if (shift.measure === 'chance') return signedPercent(wholePercent(shift.after) - wholePercent(shift.before));
  return signedPercent(shift.measure === 'time' ? -gainOf(shift) : gainOf(shift));
}

export function shiftWords(shift: Shift | undefined): string {
  return shift ? words(`odds.${shift.measure}`, { change: changeOf(shift) }) : words('odds.same');
}

export function shiftSentence(shift: Shift | undefined, fixture: Fixture): string {
  const fight = 'stage' in fixture ? stageWords(fixture.stage) : words('odds.bout');
  if (!shift) return words('odds.same.full', { fight });
  const figure = shift.measure === 'time' ? duration : wholePercent;
  const values = { fight, change: changeOf(shift), before: figure(shift.before), after: figure(shift.after) };
  return words(`odds.${shift.measure}.full`, values);
}
