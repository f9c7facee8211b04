import { RELIC_IDS, type RelicId } from '../../../../assets/scripts/data/relics';
import type { Game } from '../../../../assets/scripts/rules';
import type { Detour } from '../Tourist';

/** One short of the most that can be held, and offered those with the longest lines. */
function nearlyFull({ state }: Game) {
  const offer: RelicId[] = ['false_fan', 'needle', 'underworld_loan'];
  state.relics = { held: RELIC_IDS.slice(0, 8), offer, settled: 0 };
}

export const RELIC_DETOURS: Detour[] = [
  [nearlyFull, ['InnTab Doors/relics Card1/Take Trade/Next Pass No TakeSuggested No HeldTab KnownTab']],
];
