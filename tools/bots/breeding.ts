import { dispatch, type Game } from '../../assets/scripts/rules';
import { isReady, nestRefusal, suggestedPair } from '../../assets/scripts/rules/systems/breeding';
import { VISIT_MS } from './ventures';

/** Once in a visit, it takes whatever young there are, and makes the one pair that the screen offers. */
export function tendNests(game: Game): void {
  const { state } = game;
  if (state.now % VISIT_MS !== 0) return;
  for (const { parents } of state.breeding.nests.filter((nest) => isReady(state, nest))) {
    dispatch(game, { type: 'TakeYoung', parent: parents[0].uid });
  }
  const pair = nestRefusal(state) ? undefined : suggestedPair(state);
  if (pair) dispatch(game, { type: 'PairBeasts', first: pair[0].uid, second: pair[1].uid });
}
