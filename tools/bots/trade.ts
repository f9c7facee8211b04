import type { Game } from '../../assets/scripts/rules';

export function tendTrade(_game: Game): void {}
