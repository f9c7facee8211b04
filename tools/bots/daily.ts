import type { Game } from '../../assets/scripts/rules';

export function tendDaily(_game: Game): void {}
