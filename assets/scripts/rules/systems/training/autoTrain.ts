// Training that buys itself, with the gold that the player does not need at a counter.
import { STORY } from '../../../data/story/tuning';
import { TRAINING } from '../../../data/tuning';
import { unlessOpen, type Game, type GameState, type Refusal } from '../../core';
import { refit } from '../../party';
import { goldFor } from '../duel';
import { kneeOf } from './prices';
import { buyLevels, canTrain, planTraining } from './training';

export function setAutoTrain({ state }: Game, on: boolean): Refusal | undefined {
  const refusal = unlessOpen(state, 'auto_train');
  if (!refusal) state.autoTrain = on;
  return refusal;
}

/** An open shop asks again and again. The hold runs out by itself, so no way of leaving can leave training stopped. */
export function holdAutoTrain({ state: { presence, now } }: Game): undefined {
  if (presence.kind === 'sitting') presence.trainAt = now + TRAINING.holdMs;
}

function budgetOf(state: GameState): number {
  const { presence, story, gold, now } = state;
  if (presence.kind === 'absence') return gold;
  if (now < presence.trainAt) return 0;
  return story.heard.length > 0 ? gold - goldFor(state, STORY.pocketMoney) : gold;
}

/** After each fight, watched or not. */
export function autoTrain(game: Game): void {
  const { state } = game;
  if (!state.autoTrain || !canTrain(game)) return;
  const plan = planTraining(state.party, Infinity, budgetOf(state), kneeOf(game));
  if (plan.cost === 0) return;
  buyLevels(game, state.party, plan);
  refit(game);
}
