import { BATTLE } from './tuning';

/** For a status that is to last a whole fight, however a life may lengthen that. */
export const WHOLE_FIGHT_MS = 2 * BATTLE.limitMs;

/** What a vow or a relic may change about the road's fights, for one life. */
export interface LifeRules {
  readonly limitMs: number;
  /** Of what the stage has. */
  readonly foeHpPercent: number;
  readonly bossHpPercent: number;
  readonly foeAttackPercent: number;
}

export const USUAL_LIFE: LifeRules = {
  limitMs: BATTLE.limitMs,
  foeHpPercent: 100,
  bossHpPercent: 100,
  foeAttackPercent: 100,
};

/** What it adds to each rule that it changes. */
export type LifeChange = Partial<LifeRules>;
