import type { Bout } from '../../rules/party';
import { boutSubject } from '../rehearsal/subjects';
import { foeLines } from '../road/foes';

/** As one run of text: where it is shown, there is no room for a line to each rule. */
export function boutRuleWords(bout: Bout): string {
  const subject = boutSubject(bout);
  return foeLines(subject, subject.matchup().encounter).join(' ');
}
