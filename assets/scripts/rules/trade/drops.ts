import type { Game } from '../game';
import type { Stage } from '../road/stages';

export function rollDrops(_game: Game, _stage: Stage, _firstClear: boolean): void {}
