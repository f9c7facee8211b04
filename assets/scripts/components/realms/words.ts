import type { Rank } from '../../data/realms';
import { words } from '../text/words';

export function rankWords({ realm, tier }: Rank): string {
  return words(`tier.${tier}.title`, { realm: words(`realm.${realm}.name`) });
}
