import { LEADER } from '../../data/heroes';
import type { Game } from '../game';
import type { Fighter } from '../road/fighters';

/** The leader as the battle sees him; nothing, for a party without him. */
export function leaderOf({ state, heroes }: Readonly<Game>): Fighter | undefined {
  return heroes.length > 0 && state.party[0].id === LEADER ? heroes[0] : undefined;
}
