import { VOW_IDS } from '../../../../assets/scripts/data/vows';
import type { Game } from '../../../../assets/scripts/rules';
import { placeAtStage } from '../../../../assets/scripts/rules/engine';
import type { Detour } from '../Tourist';

/** Far from its goal, with the longest restriction, and every switch and saved team. */
function bind({ state }: Game) {
  state.vows.kept = Object.fromEntries(VOW_IDS.map((id) => [id, 2]));
  state.vows.untold = [{ id: 'dismissal', tier: 1 }];
  state.vow = { id: 'dismissal', tier: 3 };
  Object.assign(state.road, { stage: 200, reached: 200, holding: true });
  placeAtStage(state, 200);
}

export const VOW_DETOURS: Detour[] = [[bind, ['VowKeptPopup/Done PartyTab InnTab vows GiveUp No dismissal']]];
