import type { Game } from '../../assets/scripts/rules';

export function tendLeader(_game: Game): void {}
