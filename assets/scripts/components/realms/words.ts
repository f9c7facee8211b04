import { READINESS, type Rank, type RealmId } from '../../data/realms';
import { TRIBULATIONS } from '../../data/tribulations';
import { enemyLines } from '../text/effects';
import { words } from '../text/words';

export function rankWords({ realm, tier }: Rank): string {
  return words(`tier.${tier}.title`, { realm: words(`realm.${realm}.name`) });
}

/** As one run of text: where it is shown, there is no room for a line to each action. */
export function foeRuleWords(realm: RealmId): string {
  return enemyLines(TRIBULATIONS[realm]).join(' ').replace(/\n/g, ' ');
}

export function chanceWords(wins: number): string {
  return words('realm.chance', { percent: Math.round((100 * wins) / READINESS.trials) });
}

/** Rounded down, so that nothing is promised free. */
export function savedPercent(before: number, after: number): number {
  return Math.min(Math.floor((100 * (before - after)) / before), 99);
}
