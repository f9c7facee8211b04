import { MINUTE_MS } from '../../assets/scripts/data/tuning';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { canTrain } from '../../assets/scripts/rules/systems/training';
import { tendNests } from './breeding';
import type { Build } from './builds';
import { tendDaily } from './daily';
import { tryDayTrial } from './dayTrial';
import { think } from './expert';
import { tendItems, useConsumables } from './items';
import { tendLeader, tendTalents } from './leader';
import { endLife, endLifeWithVow, takeGreatSteps, tendRealms } from './realms';
import { recruit, takeHint, tendParty } from './recruit';
import { chooseRelics, pickRelics } from './relics';
import { buyPills, tendTrade } from './trade';
import { tendVow } from './vows';

type Chore = (game: Game, build?: Build) => void;
type Care = 'careless' | 'casual' | 'expert';

const ROUTINE: readonly Chore[] = [tendDaily, tryDayTrial, buyPills, tendRealms];

const CHORES: Record<Care, readonly Chore[]> = {
  careless: [pickRelics, ...ROUTINE, useConsumables, tendLeader],
  casual: [pickRelics, ...ROUTINE, tendTrade, recruit, tendNests, tendParty, tendItems, tendTalents, tendLeader],
  expert: [tendVow, chooseRelics, ...ROUTINE, tendTrade, recruit, tendNests, tendItems, tendTalents, tendLeader],
};

/** Once the gold is spent. */
const LAST_THOUGHTS: Partial<Record<Care, Chore>> = { casual: takeHint, expert: think };

export interface RoadHabits {
  care?: Care;
  neverReborn?: boolean;
  build?: Build;
}

/** One look at the main screen, and once a minute at every tab. */
export function tendRoad(game: Game, { care = 'casual', neverReborn, build }: RoadHabits = {}): void {
  const looksRound = game.state.now % MINUTE_MS === 0;
  if (game.state.awayReport) dispatch(game, { type: 'DismissAwayReport' });
  if (looksRound) for (const tend of CHORES[care]) tend(game, build);
  if (canTrain(game)) dispatch(game, { type: 'TrainParty', amount: 'max' });
  if (!looksRound) return;
  if (!neverReborn) (care === 'expert' ? endLifeWithVow : endLife)(game);
  takeGreatSteps(game);
  LAST_THOUGHTS[care]?.(game, build);
}
