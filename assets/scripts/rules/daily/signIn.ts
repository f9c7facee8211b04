import type { GameState } from '../state';

export function signInBonusPercent(_state: GameState): number {
  return 0;
}
