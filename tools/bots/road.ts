import { MINUTE_MS } from '../../assets/scripts/data/tuning';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { canTrain } from '../../assets/scripts/rules/systems/training';
import type { Build } from './builds';
import { tendDaily } from './daily';
import { tendItems } from './items';
import { tendLeader } from './leader';
import { tendRealms } from './realms';
import { tendRecruit } from './recruit';
import { tendTrade } from './trade';

type Chore = (game: Game, build?: Build) => void;

const CHORES: readonly Chore[] = [tendDaily, tendTrade, tendRealms, tendRecruit, tendItems, tendLeader];

/** One look at the main screen, and once a minute at every tab. */
export function tendRoad(game: Game, build?: Build): void {
  if (game.state.awayReport) dispatch(game, { type: 'DismissAwayReport' });
  if (game.state.now % MINUTE_MS === 0) for (const tend of CHORES) tend(game, build);
  if (canTrain(game)) dispatch(game, { type: 'TrainParty', amount: 'max' });
}
