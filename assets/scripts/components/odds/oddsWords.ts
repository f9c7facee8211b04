import type { Hue } from '../../data/palette';
import type { TextKey, TextValues } from '../../data/text';
import { gainOf, type Diagnosis, type Rehearsal, type Shift } from '../../rules/combat';
import type { Fixture } from '../../rules/systems/road';
import { signedPercent } from '../text/changes';
import { ruleWords } from '../text/effects';
import { duration, stageWords, words } from '../text/words';

/** Only what is certain, as far as the trials can tell, is written as 0 or 100. */
export function wholePercent(percent: number): number {
  return percent % 100 === 0 ? percent : Math.min(Math.max(Math.round(percent), 1), 99);
}

/** The chance, with the time of a win or, if there is none, the HP that the foes keep. */
export function oddsWords({ wins, chancePercent, meanMs, hpLeftPercent }: Rehearsal): string {
  if (wins === 0) return words('odds.short', { percent: wholePercent(hpLeftPercent) });
  return words('odds.win', { percent: wholePercent(chancePercent), time: duration(meanMs) });
}

/** Why the fight is lost, in one line. */
export function findingPhrase({ finding, rehearsal }: Diagnosis): { key: TextKey; values: TextValues } {
  const { matchup, chancePercent, hpLeftPercent } = rehearsal;
  if (finding?.kind === 'rule') {
    return { key: 'why.rule', values: { rule: words(`rule.${finding.rule}.name`), line: ruleWords(finding.rule) } };
  }
  const kind = finding?.kind ?? 'damage';
  if (kind === 'luck') return { key: 'why.luck', values: { percent: wholePercent(chancePercent) } };
  const key = matchup.encounter.bossRules.length > 0 ? (`why.${kind}.answered` as const) : (`why.${kind}` as const);
  return { key, values: { percent: wholePercent(hpLeftPercent) } };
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

export function shiftHue(shift: Shift | undefined): Hue {
  if (!shift) return 'muted';
  return gainOf(shift) > 0 ? 'jade' : 'red';
}
