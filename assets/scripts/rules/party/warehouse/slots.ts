// Enhancement belongs to the slots of the party's places, and works for whoever stands there, on whatever he wears.
import type { HeroId } from '../../../data/heroes';
import { listOf, type GameState } from '../../core';
import type { SlotLevels, SlotType } from './state';

function placeOf({ party }: GameState, heroId: HeroId): number {
  return party.findIndex(({ id }) => id === heroId);
}

/** The bench has none. */
export function slotLevelsOf(state: GameState, heroId: HeroId): SlotLevels {
  return state.items.slotLevels[placeOf(state, heroId)] ?? {};
}

/** The levels of all the places, with one slot of one party member changed. */
export function slotLevelsWith(state: GameState, heroId: HeroId, type: SlotType, level: number): SlotLevels[] {
  const { slotLevels } = state.items;
  const changed = placeOf(state, heroId);
  return listOf(Math.max(slotLevels.length, changed + 1), (place) =>
    place === changed ? { ...slotLevels[place], [type]: level } : { ...slotLevels[place] },
  );
}
