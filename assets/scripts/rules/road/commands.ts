import type { StrategyId } from '../../data/effects';
import type { HeroId } from '../../data/heroes';
import type { Handlers } from '../handlers';
import { holdAutoTrain, setAutoTrain } from '../heroes/autoTrain';
import { setStrategy, swapHero } from '../heroes/party';
import { trainHero, trainParty, type TrainAmount } from '../heroes/training';
import { comeBack, dismissAwayReport, leave } from '../time/absence';
import { selectStage, setHolding } from './progress';

export type RoadCommand =
  | { type: 'TrainHero'; heroId: HeroId; amount: TrainAmount }
  | { type: 'TrainParty'; amount: TrainAmount }
  | { type: 'SetAutoTrain'; on: boolean }
  | { type: 'HoldAutoTrain' }
  | { type: 'SetStrategy'; heroId: HeroId; strategy: StrategyId }
  | { type: 'SwapHero'; incoming: HeroId; outgoing: HeroId }
  | { type: 'SelectStage'; stage: number }
  | { type: 'SetHolding'; holding: boolean }
  | { type: 'DismissAwayReport' }
  | { type: 'Leave' }
  | { type: 'Return' };

export const ROAD_HANDLERS: Handlers<RoadCommand> = {
  TrainHero: (game, { heroId, amount }) => trainHero(game, heroId, amount),
  TrainParty: (game, { amount }) => trainParty(game, amount),
  SetAutoTrain: (game, { on }) => setAutoTrain(game, on),
  HoldAutoTrain: (game) => holdAutoTrain(game),
  SetStrategy: (game, { heroId, strategy }) => setStrategy(game, heroId, strategy),
  SwapHero: (game, { incoming, outgoing }) => swapHero(game, incoming, outgoing),
  SelectStage: (game, { stage }) => selectStage(game, stage),
  SetHolding: (game, { holding }) => setHolding(game, holding),
  DismissAwayReport: (game) => dismissAwayReport(game),
  Leave: (game) => leave(game),
  Return: (game) => comeBack(game),
};
