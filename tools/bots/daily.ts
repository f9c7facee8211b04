import { DAY_MS } from '../../assets/scripts/data/tuning';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { bestBoss, ticketsHeld } from '../../assets/scripts/rules/systems/daily';

/** Whatever is not due is refused, at no cost. */
export function tendDaily(game: Game): void {
  dispatch(game, { type: 'SetDay', day: Math.floor(game.state.now / DAY_MS) });
  dispatch(game, { type: 'SignIn' });
  dispatch(game, { type: 'ClaimTasks' });
  dispatch(game, { type: 'ClaimAchievements' });
  while (!dispatch(game, { type: 'ClaimLesson' }));
  dispatch(game, { type: 'Sweep', stage: bestBoss(game.state), tickets: ticketsHeld(game.state) });
}
