import { MERIT, NEW_LIFE } from '../../../data/boons';
import { FEATURES } from '../../../data/features';
import { modifierOf, percentOf, type Game, type GameState, type Refusal } from '../../core';
import { changeGold, refit } from '../../party';

/** What no life has yet taken, of the merit on the road up to a stage. */
export function meritLeft({ realm }: GameState, stage: number): number {
  const depth = Math.max(stage - MERIT.freeStages, 0);
  return Math.max(Math.floor((depth * depth) / MERIT.divisor) - realm.meritEarned, 0);
}

/** Another life on the same ground pays half as much again, and takes as long: so the moment is a choice. */
export function meritOnRebirth(state: GameState, stage = state.road.reached): number {
  return percentOf(meritLeft(state, stage), MERIT.sharePercent);
}

/** The most training that a new life begins with. */
export function keptLevel(game: Readonly<Game>): number {
  return percentOf(modifierOf(game, 'knee'), NEW_LIFE.keptPercent + modifierOf(game, 'keptPercent'));
}

export function rebirthRefusal({ road }: GameState): Refusal | undefined {
  return road.reached < FEATURES.rebirth.opensAtStage ? { reason: 'life_too_short' } : undefined;
}

/** Resets the stage, gold and the last of the training. All else stays. */
export function rebirth(game: Game): Refusal | undefined {
  const { state } = game;
  const refusal = rebirthRefusal(state);
  if (refusal) return refusal;

  const merit = meritOnRebirth(state);
  const kept = keptLevel(game);
  state.realm.meritEarned += merit;
  state.totals.rebirths += 1;
  for (const hero of state.party.concat(state.bench)) hero.level = Math.min(hero.level, kept);
  changeGold(game, -state.gold);
  refit(game);
  game.hooks.onRebirth.forEach((hook) => hook(game));
  game.emit?.({ type: 'Reborn', merit });
}
