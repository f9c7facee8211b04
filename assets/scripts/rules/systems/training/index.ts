export { kneeOf, retrainingCost, timesPlainCost, trainingCost } from './prices';
export { trainingSystem } from './system';
export { canTrain, lowestLevel, planTraining, quoteHero, quoteParty, TRAIN_AMOUNTS } from './training';
export type { TrainAmount, TrainingQuote } from './training';
