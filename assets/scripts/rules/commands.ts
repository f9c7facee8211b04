import type { StrategyId } from '../data/effects';
import type { HeroId } from '../data/heroes';
import type { Game } from './game';
import { setStrategy, swapHero } from './heroes/party';
import { trainHero, trainParty, type TrainAmount } from './heroes/training';
import type { Refusal } from './refusal';
import { selectStage, setHolding } from './road/progress';
import { comeBack, dismissAwayReport, leave } from './time/absence';
import { advance } from './time/advance';

/** All that a player can do. The screen and the bots send the same commands. */
export type Command =
  | { type: 'TrainHero'; heroId: HeroId; amount: TrainAmount }
  | { type: 'TrainParty'; amount: TrainAmount }
  | { type: 'SetStrategy'; heroId: HeroId; strategy: StrategyId }
  | { type: 'SwapHero'; incoming: HeroId; outgoing: HeroId }
  | { type: 'SelectStage'; stage: number }
  | { type: 'SetHolding'; holding: boolean }
  | { type: 'DismissAwayReport' }
  | { type: 'Leave' }
  | { type: 'Return' };

/** Carries a command out whole, or refuses it and changes nothing. */
export function dispatch(game: Game, command: Command): Refusal | undefined {
  if (game.state.presence.kind === 'absence' && command.type !== 'Return') return { reason: 'away' };
  const refusal = carryOut(game, command);
  // A command can make a skill due at once. Cast it now, or the outcome would depend on when time next advances.
  if (!refusal) advance(game, 0);
  return refusal;
}

function carryOut(game: Game, command: Command): Refusal | undefined {
  switch (command.type) {
    case 'TrainHero':
      return trainHero(game, command.heroId, command.amount);
    case 'TrainParty':
      return trainParty(game, command.amount);
    case 'SetStrategy':
      return setStrategy(game, command.heroId, command.strategy);
    case 'SwapHero':
      return swapHero(game, command.incoming, command.outgoing);
    case 'SelectStage':
      return selectStage(game, command.stage);
    case 'SetHolding':
      return setHolding(game, command.holding);
    case 'DismissAwayReport':
      return dismissAwayReport(game);
    case 'Leave':
      return leave(game);
    case 'Return':
      return comeBack(game);
  }
}
