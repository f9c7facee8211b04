import type { Game } from '../../assets/scripts/rules';

export function tendItems(_game: Game): void {}
