import { dispatch, type Game } from '../../assets/scripts/rules';
import { sipsLeft } from '../../assets/scripts/rules/leader/gourd';

/** A refused command costs next to nothing, so most are simply tried. */
export function tendLeader(game: Game): void {
  dispatch(game, { type: 'LearnRecommended' });
  if (sipsLeft(game) === 0) dispatch(game, { type: 'RefillGourd' });
  while (game.state.leader.down) if (dispatch(game, { type: 'TapLeader' })) return;
}
