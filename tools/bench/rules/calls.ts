// The dearest calls that the screen makes, each at about its worst.
import { SWEEP } from '../../../assets/scripts/data/daily/sweep';
import { HERO_IDS } from '../../../assets/scripts/data/heroes';
import { REGION_IDS } from '../../../assets/scripts/data/regions';
import { RECIPE_IDS, RECIPES } from '../../../assets/scripts/data/trade/recipes';
import { MINUTE_MS } from '../../../assets/scripts/data/tuning';
import { advance, copyGame, dispatch, type Game, type GameState } from '../../../assets/scripts/rules';
import { stageAt } from '../../../assets/scripts/rules/core';
import { earningsOf, forecast, previewWare, WallSurvey } from '../../../assets/scripts/rules/engine';
import { newHero } from '../../../assets/scripts/rules/party';
import { hasBetterGear } from '../../../assets/scripts/rules/systems/items';
import type { Figure } from '../figures';
import type { Saves } from './job';
import { timeMs } from './stopwatch';

type Call = { on: keyof Saves; prepare?: (game: Game) => void } & (
  | { make: (game: Game) => unknown }
  /** For work that is spread over frames: how long each step takes. */
  | { inSteps: (game: Game) => number[] }
);

const LAST_RECIPES = RECIPE_IDS.filter((id) => RECIPES[id].region === REGION_IDS[REGION_IDS.length - 1]);

function surveySteps(state: GameState): number[] {
  const survey = new WallSurvey(state);
  const times: number[] = [];
  while (!survey.isDone) times.push(timeMs(() => survey.step()));
  if (times.length === 0) throw new Error('This party is at no wall.');
  return times;
}

const CALLS: Record<string, Call> = {
  'Advice at a wall': { on: 'wall', make: ({ state }) => new WallSurvey(state) },
  'Earnings at a wall': { on: 'base', make: earningsOf },
  'Ways through a wall, the slowest step': {
    on: 'wall',
    prepare({ state }) {
      state.items.worn = {};
      state.bench = HERO_IDS.filter((id) => !state.party.some((hero) => hero.id === id)).map(newHero);
    },
    inSteps: ({ state }) => surveySteps(state),
  },
  'Try on a page of the forge': { on: 'wall', make: (game) => LAST_RECIPES.map((item) => previewWare(game, item)) },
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
  const call = CALLS[name];
  const game = copyGame(saves[call.on]);
  advance(game, MINUTE_MS);
  call.prepare?.(game);
  const value = 'make' in call ? timeMs(() => call.make(game)) : Math.max(...call.inSteps(game));
  return [{ name, value, unit: 'ms', target: { atMost: 100 } }];
}
