import type { Game } from '../game';

export function addFocus(_game: Game, _points: number): void {}
