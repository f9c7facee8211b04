import { DAY_MS } from '../../assets/scripts/data/tuning';
import { dispatch, type Game } from '../../assets/scripts/rules';

/** Whatever is not due is refused, at no cost. */
export function tendDaily(game: Game): void {
  dispatch(game, { type: 'SetDay', day: Math.floor(game.state.now / DAY_MS) });
  while (!dispatch(game, { type: 'ClaimLesson' }));
  dispatch(game, { type: 'DoRound' });
}
