import { LEADER } from '../../../data/heroes';
import type { Fighter } from '../../combat';
import type { Game } from '../../core';

/** The leader as the battle sees him; nothing, for a party without him. */
export function leaderOf({ state, heroes }: Readonly<Game>): Fighter | undefined {
  return heroes[state.party.findIndex(({ id }) => id === LEADER)];
}
