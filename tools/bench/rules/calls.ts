// The dearest calls that the screen makes, each at about its worst.
import { SWEEP } from '../../../assets/scripts/data/daily/sweep';
import { MINUTE_MS } from '../../../assets/scripts/data/tuning';
import { advance, copyGame, dispatch, type Game } from '../../../assets/scripts/rules';
import { stageAt } from '../../../assets/scripts/rules/core';
import { adviseTraining, forecast } from '../../../assets/scripts/rules/engine';
import { hasBetterGear } from '../../../assets/scripts/rules/systems/items';
import type { Figure } from '../figures';
import type { Saves } from './job';
import { timeMs } from './stopwatch';

interface Call {
  on: keyof Saves;
  prepare?: (game: Game) => void;
  make: (game: Game) => unknown;
}

const CALLS: Record<string, Call> = {
  'Advice at a wall': { on: 'wall', make: ({ state }) => adviseTraining(state, state.road.stage) },
  Forecast: { on: 'wall', make: (game) => forecast(game, stageAt(game.state.road.stage)) },
  'Better gear? Yes, of every item': { on: 'undressed', make: ({ state }) => hasBetterGear(state) },
  'Better gear? No, of every item': { on: 'wall', make: ({ state }) => hasBetterGear(state) },
  'Dress a bare party, from every item': { on: 'undressed', make: (game) => dispatch(game, { type: 'WearBestParty' }) },
  'Train five heroes from level 1 to the last': {
    on: 'wall',
    prepare({ state }) {
      for (const hero of state.party) hero.level = 1;
      state.gold = Number.MAX_SAFE_INTEGER;
    },
    make: (game) => dispatch(game, { type: 'TrainParty', amount: 'max' }),
  },
  'Sweep a full store of tickets': {
    on: 'wall',
    prepare: ({ state }) => void (state.daily.tickets = SWEEP.mostTickets),
    make: (game) => dispatch(game, { type: 'Sweep', stage: game.state.road.highestStage, tickets: SWEEP.mostTickets }),
  },
};

export const CALL_NAMES = Object.keys(CALLS);

/** The first such call of a sitting, a minute into it, while the engine has compiled little and nothing is cached. */
export function measureCall(name: string, saves: Saves): Figure[] {
  const { on, prepare, make } = CALLS[name];
  const game = copyGame(saves[on]);
  advance(game, MINUTE_MS);
  prepare?.(game);
  return [{ name, value: timeMs(() => make(game)), unit: 'ms', target: { atMost: 100 } }];
}
