import { SPARE_GOLD_PERCENT } from '../../assets/scripts/data/guide/lessons';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { isOpen, percentOf } from '../../assets/scripts/rules/core';
import { isTimeForRebirth } from '../../assets/scripts/rules/systems/guide';
import { incenseCost, isReadyToBreakThrough } from '../../assets/scripts/rules/systems/realms';
import { planVow, wantsVowRebirth } from './vows';

/** Whatever makes levels cheaper or the party stronger, before the rest of the gold goes on training. */
export function tendRealms(game: Game): void {
  const { state } = game;
  if (!state.autoTrain) dispatch(game, { type: 'SetAutoTrain', on: true });
  while (!dispatch(game, { type: 'RefineCores' }));
  while (!dispatch(game, { type: 'TakePills' }));
  while (incenseCost(state) <= percentOf(state.gold, SPARE_GOLD_PERCENT) && !dispatch(game, { type: 'BurnIncense' }));
}

export function endLife(game: Game): void {
  if (isTimeForRebirth(game)) dispatch(game, { type: 'Rebirth' });
}

/** The expert is also reborn for the sake of a vow. */
export function endLifeWithVow(game: Game): void {
  if (!isTimeForRebirth(game) && !wantsVowRebirth(game)) return;
  planVow(game);
  dispatch(game, { type: 'Rebirth' });
}

/** It breaks through when the goal line says so. */
export function takeGreatSteps(game: Game): void {
  dispatch(game, { type: 'SpendMerit' });
  if (isOpen(game.state, 'realms') && isReadyToBreakThrough(game)) dispatch(game, { type: 'BreakThrough' });
}
