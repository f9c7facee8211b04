import type { HeroState } from '../../rules/party';
import { words } from '../text/words';

export function strategyWords({ strategy, follows }: Pick<HeroState, 'strategy' | 'follows'>): string {
  return follows ? words('strategy.after', { hero: words(`hero.${follows}.name`) }) : words(`strategy.${strategy}`);
}
