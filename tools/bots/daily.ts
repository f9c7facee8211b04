import { SWEEP } from '../../assets/scripts/data/daily/sweep';
import { DAY_MS } from '../../assets/scripts/data/tuning';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { countOf } from '../../assets/scripts/rules/party';
import { bestBoss, coreNeed, ticketsHeld } from '../../assets/scripts/rules/systems/daily';

/** Kept for the next breakthrough. With more in hand, the store could fill up before the next visit. */
const SAVED_TICKETS = SWEEP.mostTickets / 2;

function sweepForCores(game: Game): void {
  const { state } = game;
  const need = ticketsHeld(state) > 0 ? coreNeed(state) : undefined;
  if (need) {
    const missing = Math.ceil((need.count - countOf(state, need.item)) / SWEEP.coresPerTicket);
    dispatch(game, { type: 'Sweep', stage: need.boss, tickets: Math.min(missing, ticketsHeld(state)) });
  }
  dispatch(game, { type: 'Sweep', stage: bestBoss(state), tickets: ticketsHeld(state) - SAVED_TICKETS });
}

/** Whatever is not due is refused, at no cost. */
export function tendDaily(game: Game): void {
  dispatch(game, { type: 'SetDay', day: Math.floor(game.state.now / DAY_MS) });
  dispatch(game, { type: 'SignIn' });
  dispatch(game, { type: 'ClaimTasks' });
  dispatch(game, { type: 'ClaimAchievements' });
  while (!dispatch(game, { type: 'ClaimLesson' }));
  sweepForCores(game);
}
