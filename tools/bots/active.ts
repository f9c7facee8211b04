import { HEROES, LEADER } from '../../assets/scripts/data/heroes';
import { dispatch, type Game } from '../../assets/scripts/rules';
import type { HeroState } from '../../assets/scripts/rules/state';
import { tendDaily } from './daily';
import { tendItems } from './items';
import { tendLeader } from './leader';
import { tendRecruit } from './recruit';
import { tendTrade } from './trade';

const CHORES = [tendDaily, tendTrade, tendRecruit, tendItems, tendLeader];
const CHORES_EVERY_MS = 60_000;

/** At one level for all, because a newcomer takes over the training of the hero replaced. */
function baseDps({ id }: HeroState): number {
  const { base, attackSpeed } = HEROES[id];
  return base.attack * attackSpeed;
}

function fieldHardestHitters(game: Game): void {
  const { party, bench } = game.state;
  if (bench.length === 0) return;
  const [weakest] = party.filter(({ id }) => id !== LEADER).sort((a, b) => baseDps(a) - baseDps(b));
  if (!weakest) return;
  const better = bench.find((hero) => baseDps(hero) > baseDps(weakest));
  if (better) dispatch(game, { type: 'SwapHero', incoming: better.id, outgoing: weakest.id });
}

/** One look at the screen by a keen player. */
export function takeTurn(game: Game): void {
  if (game.state.awayReport) dispatch(game, { type: 'DismissAwayReport' });
  fieldHardestHitters(game);
  if (game.state.now % CHORES_EVERY_MS === 0) for (const tend of CHORES) tend(game);
  dispatch(game, { type: 'TrainParty', amount: 'max' });
}
