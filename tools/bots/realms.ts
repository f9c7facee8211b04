import { BOON_IDS } from '../../assets/scripts/data/boons';
import { SPARE_GOLD_PERCENT } from '../../assets/scripts/data/guide/lessons';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { isOpen, percentOf } from '../../assets/scripts/rules/core';
import { isTimeForRebirth } from '../../assets/scripts/rules/systems/guide';
import { boonCost, incenseCost, isReadyToBreakThrough } from '../../assets/scripts/rules/systems/realms';

export function buyBoons(game: Game): void {
  const { state } = game;
  const cheapestFirst = (): typeof BOON_IDS => BOON_IDS.slice().sort((a, b) => boonCost(state, a) - boonCost(state, b));
  while (cheapestFirst().some((boon) => !dispatch(game, { type: 'BuyBoon', boon })));
}

/** Whatever makes levels cheaper or the party stronger, before the rest of the gold goes on training. */
export function tendRealms(game: Game): void {
  const { state } = game;
  if (!state.autoTrain) dispatch(game, { type: 'SetAutoTrain', on: true });
  while (!dispatch(game, { type: 'RefineCores' }));
  while (!dispatch(game, { type: 'TakePills' }));
  while (incenseCost(state) <= percentOf(state.gold, SPARE_GOLD_PERCENT) && !dispatch(game, { type: 'BurnIncense' }));
}

/** Once the gold is spent, it is reborn and breaks through when the goal line says so. */
export function takeGreatSteps(game: Game, isEverReborn: boolean): void {
  if (isEverReborn && isTimeForRebirth(game)) dispatch(game, { type: 'Rebirth' });
  buyBoons(game);
  if (isOpen(game.state, 'realms') && isReadyToBreakThrough(game)) dispatch(game, { type: 'BreakThrough' });
}
