// Training that buys itself, with its share of what is earned while it is on.
import { TRAINING, TRAINING_SHARES } from '../../../data/tuning';
import { percentOf, unlessOpen, type Game, type Refusal } from '../../core';
import { refitTrained } from '../../party';
import { kneeOf, trainingCost } from './prices';
import { buyLevels, lowestLevel, planTraining } from './training';

export function setAutoTrain({ state }: Game, on: boolean): Refusal | undefined {
  const refusal = unlessOpen(state, 'auto_train');
  if (refusal) return refusal;
  state.autoTrain = on;
  if (!on) state.trainingFund.gold = 0;
}

export function setTrainingShare({ state }: Game, percent: number): Refusal | undefined {
  const refusal = unlessOpen(state, 'auto_train');
  if (refusal) return refusal;
  if (!TRAINING_SHARES.includes(percent)) return { reason: 'no_such_share' };
  state.trainingFund.sharePercent = percent;
}

/** The fund is a part of the purse, so the player may spend it too: it goes last. */
export function keepFund({ state: { autoTrain, trainingFund: fund, gold } }: Game, change: number): void {
  if (autoTrain && change > 0) fund.gold += percentOf(change, fund.sharePercent);
  fund.gold = Math.min(fund.gold, gold);
}

/**
 * Otherwise the fund could leave the purse just as a shopper reached for it. An open shop asks again and again.
 * The hold runs out by itself, so no way of leaving can leave training stopped.
 */
export function holdAutoTrain({ state: { presence, now } }: Game): undefined {
  if (presence.kind === 'sitting') presence.trainAt = now + TRAINING.holdMs;
}

/** After each fight, watched or not. */
export function autoTrain(game: Game): void {
  const { autoTrain: isOn, trainingFund: fund, presence, party, now } = game.state;
  if (!isOn || (presence.kind === 'sitting' && now < presence.trainAt)) return;
  const knee = kneeOf(game);
  if (fund.gold < trainingCost(lowestLevel(party), knee)) return;
  const plan = planTraining(party, Infinity, fund.gold, knee);
  if (plan.cost === 0) return;
  buyLevels(game, party, plan);
  refitTrained(game, plan.levels);
}
