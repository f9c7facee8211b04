import type { HeroId } from '../../../data/heroes';
import type { Handlers } from '../../core';
import { holdAutoTrain, setAutoTrain, setTrainingShare } from './autoTrain';
import { trainHero, trainParty, type TrainAmount } from './training';

export type TrainingCommand =
  | { type: 'TrainHero'; heroId: HeroId; amount: TrainAmount }
  | { type: 'TrainParty'; amount: TrainAmount }
  | { type: 'SetAutoTrain'; on: boolean }
  | { type: 'SetTrainingShare'; percent: number }
  | { type: 'HoldAutoTrain' };
export type TrainingReason = 'last_level' | 'no_such_share';
export interface TrainingEvent {
  type: 'HeroTrained';
  heroId: HeroId;
  levels: number;
}

export const TRAINING_HANDLERS: Handlers<TrainingCommand> = {
  TrainHero: (game, { heroId, amount }) => trainHero(game, heroId, amount),
  TrainParty: (game, { amount }) => trainParty(game, amount),
  SetAutoTrain: (game, { on }) => setAutoTrain(game, on),
  SetTrainingShare: (game, { percent }) => setTrainingShare(game, percent),
  HoldAutoTrain: (game) => holdAutoTrain(game),
};
