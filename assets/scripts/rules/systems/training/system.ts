import * as v from 'valibot';
import { TRAINING, TRAINING_SHARES } from '../../../data/tuning';
import { amount, type System } from '../../core';
import { autoTrain, keepFund } from './autoTrain';
import { TRAINING_HANDLERS, type TrainingCommand, type TrainingEvent, type TrainingReason } from './commands';

declare module '../../core/registry' {
  interface GameState {
    autoTrain: boolean;
    /** The part of the purse that auto-train may spend, and the share of each gain that goes into it. */
    trainingFund: { gold: number; sharePercent: number };
  }
  interface Commands {
    training: TrainingCommand;
  }
  interface Reasons {
    training: TrainingReason;
  }
  interface Events {
    training: TrainingEvent;
  }
}

export const trainingSystem: System<'autoTrain' | 'trainingFund', TrainingCommand> = {
  parts: {
    autoTrain: { schema: v.boolean(), fresh: () => false },
    trainingFund: {
      schema: v.object({ gold: amount, sharePercent: v.picklist(TRAINING_SHARES) }),
      fresh: () => ({ gold: 0, sharePercent: TRAINING.firstSharePercent }),
      fits: ({ trainingFund, gold }) => trainingFund.gold <= gold,
    },
  },
  handlers: TRAINING_HANDLERS,
  onGold: keepFund,
  afterFight: autoTrain,
};
