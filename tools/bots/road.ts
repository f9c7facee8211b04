import { MINUTE_MS } from '../../assets/scripts/data/tuning';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { canTrain } from '../../assets/scripts/rules/systems/training';
import type { Build } from './builds';
import { tendDaily } from './daily';
import { tendItems, useConsumables } from './items';
import { tendLeader, tendTalents } from './leader';
import { takeGreatSteps, tendRealms } from './realms';
import { tendRecruit } from './recruit';
import { buyPills, tendTrade } from './trade';

type Chore = (game: Game, build?: Build) => void;

const CHORES: Record<'careful' | 'careless', readonly Chore[]> = {
  careful: [tendDaily, buyPills, tendRealms, tendTrade, tendRecruit, tendItems, tendTalents, tendLeader],
  careless: [tendDaily, buyPills, tendRealms, useConsumables, tendLeader],
};

export interface RoadHabits {
  /** It keeps its first five heroes, and never touches gear or talents. */
  isCareless?: boolean;
  neverReborn?: boolean;
  build?: Build;
}

/** One look at the main screen, and once a minute at every tab. */
export function tendRoad(game: Game, { isCareless, neverReborn, build }: RoadHabits = {}): void {
  const looksRound = game.state.now % MINUTE_MS === 0;
  if (game.state.awayReport) dispatch(game, { type: 'DismissAwayReport' });
  if (looksRound) for (const tend of CHORES[isCareless ? 'careless' : 'careful']) tend(game, build);
  if (canTrain(game)) dispatch(game, { type: 'TrainParty', amount: 'max' });
  if (looksRound) takeGreatSteps(game, !neverReborn);
}
