import { FEATURE_IDS, FEATURES, type FeatureId } from '../data/features';
import type { Refusal } from './refusal';
import type { GameState } from './state';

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
