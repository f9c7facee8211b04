import type { Game } from '../../assets/scripts/rules';

export function tendRecruit(_game: Game): void {}
