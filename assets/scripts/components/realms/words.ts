import { READINESS, type Rank } from '../../data/realms';
import type { Encounter } from '../../rules/combat';
import { ruleWords } from '../text/effects';
import { words } from '../text/words';

export function rankWords({ realm, tier }: Rank): string {
  return words(`tier.${tier}.title`, { realm: words(`realm.${realm}.name`) });
}

/** As one run of text: where it is shown, there is no room for a line to each. */
export function foeRuleWords({ bossRules }: Encounter): string {
  return bossRules
    .map((id) => words('effect.sentence', { occasion: words(`rule.${id}.name`), actions: ruleWords(id) }))
    .join(' ');
}

export function chanceWords(wins: number): string {
  return words('realm.chance', { percent: Math.round((100 * wins) / READINESS.trials) });
}

/** Rounded down, so that nothing is promised free. */
export function savedPercent(before: number, after: number): number {
  return Math.min(Math.floor((100 * (before - after)) / before), 99);
}
