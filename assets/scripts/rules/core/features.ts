import { FEATURE_IDS, FEATURES, type FeatureId } from '../../data/features';
import type { Game } from './game';
import type { Refusal } from './messages';
import type { GameState } from './registry';

export function isOpen({ road }: GameState, feature: FeatureId): boolean {
  return road.highestStage >= FEATURES[feature].opensAtStage;
}

/** Begin a handler with `unlessOpen(state, 'forge') ?? …`. */
export function unlessOpen(state: GameState, feature: FeatureId): Refusal | undefined {
  return isOpen(state, feature) ? undefined : { reason: 'feature_closed', feature };
}

/** The features that open on first clearing any stage after `fromStage`, up to `toStage`. */
export function featuresBetween(fromStage: number, toStage: number): FeatureId[] {
  return FEATURE_IDS.filter((id) => FEATURES[id].opensAtStage > fromStage && FEATURES[id].opensAtStage <= toStage);
}

/** Whether something worth a red dot can be done there now. */
export function hasWork(game: Readonly<Game>, feature: FeatureId): boolean {
  const { state, hooks } = game;
  return isOpen(state, feature) && hooks.attention.some((attention) => attention[feature]?.(state, game));
}
