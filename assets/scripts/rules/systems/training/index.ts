export { trainingSystem } from './system';
export { canTrain, lowestLevel, planTraining, quoteHero, quoteParty, TRAIN_AMOUNTS, trainingCost } from './training';
export type { TrainAmount, TrainingQuote } from './training';
