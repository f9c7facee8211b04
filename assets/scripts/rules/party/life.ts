// The rules of this life, and the road's fights as they are under them.
import { USUAL_LIFE, type LifeChange, type LifeRules } from '../../data/lifeRules';
import type { Encounter } from '../combat';
import type { Game, GameState } from '../core';

export interface Life {
  readonly rules: LifeRules;
  /** The road builds each once, since farming starts thousands of fights in a moment. */
  readonly encounters: Map<number, Encounter>;
}

declare module '../core/game' {
  interface Game {
    life: Life;
  }
  interface Hooks {
    /** When they change, call `refit` and begin the fight again. */
    lifeChanges(state: GameState): LifeChange[];
  }
}

const RULE_IDS = Object.keys(USUAL_LIFE) as (keyof LifeRules)[];

export const PLAIN_LIFE: Life = { rules: USUAL_LIFE, encounters: new Map() };

/** It is `before`, with all that has been built for it, if no rule has changed. */
export function lifeOf({ state, hooks }: Pick<Game, 'state' | 'hooks'>, before = PLAIN_LIFE): Life {
  const rules = { ...USUAL_LIFE };
  for (const change of hooks.lifeChanges.flatMap((hook) => hook(state))) {
    for (const id of RULE_IDS) rules[id] += change[id] ?? 0;
  }
  return RULE_IDS.every((id) => rules[id] === before.rules[id]) ? before : { rules, encounters: new Map() };
}
