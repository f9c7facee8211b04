import type { HeroId } from '../../data/heroes';
import { idsOf, outfitOf } from '../../rules/party';
import { fittingOf, gearPower } from '../../rules/systems/items';
import { GlobalThis } from '../../state/GlobalThis';
import { signedPercent } from '../text/changes';
import { amount } from '../text/words';
import { toast } from '../toasts/toast';

export function powerOf(heroId: HeroId): number {
  const { state } = GlobalThis;
  return gearPower(fittingOf(state, heroId), outfitOf(state.items, heroId));
}

/** Dresses one hero, or else the whole party, and says what that gained. */
export function wearBest(heroId?: HeroId): void {
  const heroIds = heroId ? [heroId] : idsOf(GlobalThis.state.party);
  const total = (): number => heroIds.reduce((sum, id) => sum + powerOf(id), 0);
  const before = total();
  if (GlobalThis.dispatch(heroId ? { type: 'WearBest', heroId } : { type: 'WearBestParty' })) return;
  const after = total();
  toast('success', 'bag.toast.dressed', {
    percent: `${signedPercent(100 * (after / before - 1))}%`,
    after: amount(after),
  });
}
