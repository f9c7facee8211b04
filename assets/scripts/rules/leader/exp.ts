import type { Game } from '../game';
import type { Stage } from '../road/stages';

export function gainExp(_game: Game, _stage: Stage, _wins = 1): void {}

/** After each fight, won or lost. */
export function settleLeader(_game: Game): void {}
