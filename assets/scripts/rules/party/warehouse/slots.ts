// Enhancement belongs to the slots of the party's places, and works for whoever stands there, on whatever he wears.
import type { HeroId } from '../../../data/heroes';
import { GOURD_TYPES } from '../../../data/items/item';
import { listOf, type GameState } from '../../core';
import type { ItemState, SlotLevels, SlotType } from './state';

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

/** The gourd's slots are the leader's own, and go with him from place to place. */
export function moveGourdLevels(items: ItemState, from: number, to: number): void {
  const { slotLevels } = items;
  const carried = GOURD_TYPES.filter((type) => slotLevels[from]?.[type] !== undefined);
  if (from === to || carried.length === 0) return;
  const moved = listOf(Math.max(slotLevels.length, to + 1), (place) => ({ ...slotLevels[place] }));
  for (const type of carried) {
    moved[to][type] = moved[from][type];
    Reflect.deleteProperty(moved[from], type);
  }
  items.slotLevels = moved;
}
