import { BOON_IDS } from '../../assets/scripts/data/boons';
import { HOUR_MS } from '../../assets/scripts/data/tuning';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { boonCost, incenseCost, meritOnRebirth } from '../../assets/scripts/rules/systems/realms';
import { quoteParty } from '../../assets/scripts/rules/systems/training';

/** Incense gets at most this share of the gold in hand, so that the shrine and the forge get theirs. */
const INCENSE_SHARE = 0.1;
/** It is reborn once no new boss has fallen for this long, if that adds this share to its merit. */
const REBIRTH = { patienceMs: 12 * HOUR_MS, leastGain: 0.05 };

function isTimeToGoRound(game: Game): boolean {
  const { state } = game;
  const { road, realm, now } = state;
  const isStuck = road.wall !== null && quoteParty(game, 1).refusal?.reason === 'level_cap';
  const isBored = now - (road.bossesBeatenAt.at(-1) ?? 0) >= REBIRTH.patienceMs;
  return isStuck && isBored && meritOnRebirth(state) >= realm.meritEarned * REBIRTH.leastGain;
}

export function buyBoons(game: Game): void {
  const { state } = game;
  const cheapestFirst = (): typeof BOON_IDS => BOON_IDS.slice().sort((a, b) => boonCost(state, a) - boonCost(state, b));
  while (cheapestFirst().some((boon) => !dispatch(game, { type: 'BuyBoon', boon })));
}

export function tendRealms(game: Game): void {
  const { state } = game;
  if (!state.autoTrain) dispatch(game, { type: 'SetAutoTrain', on: true });
  while (!dispatch(game, { type: 'BreakThrough' }));
  while (incenseCost(state) <= state.gold * INCENSE_SHARE && !dispatch(game, { type: 'BurnIncense' }));

  if (isTimeToGoRound(game)) dispatch(game, { type: 'Rebirth' });
  buyBoons(game);
}
