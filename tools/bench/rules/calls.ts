// The dearest calls that the screen makes, each at about its worst.
import { SWEEP } from '../../../assets/scripts/data/daily/sweep';
import { HERO_IDS } from '../../../assets/scripts/data/heroes';
import { REHEARSAL } from '../../../assets/scripts/data/rehearsal';
import { REGION_IDS } from '../../../assets/scripts/data/regions';
import { RECIPE_IDS, RECIPES } from '../../../assets/scripts/data/trade/recipes';
import { MINUTE_MS, STAGES } from '../../../assets/scripts/data/tuning';
import { advance, copyGame, dispatch, type Game } from '../../../assets/scripts/rules';
import { Rehearsal } from '../../../assets/scripts/rules/combat';
import { earningsOf, previewWare, WallSurvey } from '../../../assets/scripts/rules/engine';
import { newHero } from '../../../assets/scripts/rules/party';
import { HintSearch } from '../../../assets/scripts/rules/systems/hint';
import { hasBetterGear } from '../../../assets/scripts/rules/systems/items';
import { matchupOf } from '../../../assets/scripts/rules/systems/road';
import type { Figure } from '../figures';
import type { Saves } from './job';
import { best, timeMs } from './stopwatch';

type Call = { on: keyof Saves; prepare?: (game: Game) => void; mostMs?: number } & (
  | { make: (game: Game) => unknown }
  /** For work that is spread over frames: how long each step takes. */
  | { inSteps: (game: Game) => number[] }
);

const WARMING_ROUNDS = 12;
const LAST_RECIPES = RECIPE_IDS.filter((id) => RECIPES[id].region === REGION_IDS[REGION_IDS.length - 1]);

function stepsOf(errand: { readonly isDone: boolean; step(): void }): number[] {
  const times: number[] = [];
  while (!errand.isDone) times.push(timeMs(() => errand.step()));
  return times;
}

/** The boss of the wall's chapter, which the party fights to the end. */
function lateBoss(game: Game): Rehearsal {
  const stage = Math.ceil(game.state.road.stage / STAGES.perChapter) * STAGES.perChapter;
  return new Rehearsal(matchupOf(game, { stage }));
}

const CALLS: Record<string, Call> = {
  'Rehearse a late boss, 200 trials': { on: 'wall', make: (game) => lateBoss(game).run(200) },
  'Rehearse a late boss, 200 trials, warm': {
    on: 'wall',
    inSteps: (game) => [best(WARMING_ROUNDS, () => timeMs(() => lateBoss(game).run(200)))],
    mostMs: 50,
  },
  'Rehearse a late boss, the slowest slice': {
    on: 'wall',
    inSteps(game) {
      const rehearsal = lateBoss(game);
      return Array.from({ length: 200 / REHEARSAL.slice }, () => timeMs(() => rehearsal.run(REHEARSAL.slice)));
    },
  },
  'Earnings at a wall': { on: 'base', make: earningsOf },
  'Ways through a wall, the slowest step': {
    on: 'wall',
    prepare: ({ state }) => void (state.items.worn = {}),
    inSteps: ({ state }) => stepsOf(new WallSurvey(state)),
  },
  'The hint, the slowest step': {
    on: 'wall',
    prepare({ state }) {
      state.bench = HERO_IDS.filter((id) => !state.party.some((hero) => hero.id === id)).map(newHero);
    },
    inSteps: (game) => stepsOf(new HintSearch(game)),
  },
  'Try on a page of the forge': { on: 'wall', make: (game) => LAST_RECIPES.map((item) => previewWare(game, item)) },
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
  return [{ name, value, unit: 'ms', target: { atMost: call.mostMs ?? 100 } }];
}
