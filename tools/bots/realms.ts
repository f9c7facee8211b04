import { BOON_IDS } from '../../assets/scripts/data/boons';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { quoteParty } from '../../assets/scripts/rules/heroes/training';
import { incenseCost } from '../../assets/scripts/rules/realms/ranks';
import { boonCost, meritOnRebirth } from '../../assets/scripts/rules/realms/rebirth';

/** Incense gets at most this share of the gold in hand, so that the shrine and the forge get theirs. */
const INCENSE_SHARE = 0.1;

export function tendRealms(game: Game): void {
  const { state } = game;
  if (!state.autoTrain) dispatch(game, { type: 'SetAutoTrain', on: true });
  while (!dispatch(game, { type: 'BreakThrough' }));
  while (incenseCost(state) <= state.gold * INCENSE_SHARE && !dispatch(game, { type: 'BurnIncense' }));

  // Stuck at the cap, with at least half again the merit to be had: time to go round.
  const stuck = state.road.wall !== null && quoteParty(state, 1).refusal?.reason === 'level_cap';
  if (stuck && meritOnRebirth(state) * 2 >= state.realm.meritEarned) dispatch(game, { type: 'Rebirth' });
  const cheapestFirst = (): typeof BOON_IDS => BOON_IDS.slice().sort((a, b) => boonCost(state, a) - boonCost(state, b));
  while (cheapestFirst().some((boon) => !dispatch(game, { type: 'BuyBoon', boon })));
}
