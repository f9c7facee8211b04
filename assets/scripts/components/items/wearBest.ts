import type { HeroId } from '../../data/heroes';
import { outfitOf } from '../../rules/party';
import { fittingOf, gearPower } from '../../rules/systems/items';
import { GlobalThis } from '../../state/GlobalThis';
import { amount } from '../text/words';
import { toast } from '../toasts/toast';

export function powerOf(heroId: HeroId): number {
  const { state } = GlobalThis;
  return gearPower(fittingOf(state, heroId), outfitOf(state.items, heroId));
}

/** Dresses one hero, or else the whole party, and says what that gained. */
export function wearBest(heroId?: HeroId): void {
  const heroIds = heroId ? [heroId] : GlobalThis.state.party.map(({ id }) => id);
  const total = (): string => amount(heroIds.reduce((sum, id) => sum + powerOf(id), 0));
  const before = total();
  if (GlobalThis.dispatch(heroId ? { type: 'WearBest', heroId } : { type: 'WearBestParty' })) return;
  toast('success', 'bag.toast.dressed', { before, after: total() });
}
