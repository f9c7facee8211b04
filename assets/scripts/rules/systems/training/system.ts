import * as v from 'valibot';
import type { System } from '../../core';
import { autoTrain } from './autoTrain';
import { TRAINING_HANDLERS, type TrainingCommand, type TrainingEvent, type TrainingReason } from './commands';

declare module '../../core/registry' {
  interface GameState {
    autoTrain: boolean;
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

export const trainingSystem: System<'autoTrain', TrainingCommand> = {
  parts: { autoTrain: { schema: v.boolean(), fresh: () => false } },
  handlers: TRAINING_HANDLERS,
  afterFight: autoTrain,
};
