import type { Game } from '../game';
import type { Source } from '../heroes/perks';
import type { GameState } from '../state';

export function tonicSources(_state: GameState): Source[] {
  return [];
}

/** After each fight. */
export function spendTonics(_game: Game): void {}
