import type { Rank } from '../../data/realms';
import { words } from '../text/words';

export function rankWords({ realm, tier }: Rank): string {
  return words(`tier.${tier}.title`, { realm: words(`realm.${realm}.name`) });
}

/** Rounded down, so that nothing is promised free. */
export function savedPercent(before: number, after: number): number {
  return Math.min(Math.floor((100 * (before - after)) / before), 99);
}
