// A saved team names its gear by kind, so any copy will do. A slot for which it has none keeps what is in it.
import type { ItemId } from '../../../data/items';
import type { Game, GameState } from '../../core';
import { dress, fits, ofType, outfitOf, outfitWith, wearerOf, wornItems, type Entry } from '../../party';
import type { Loadout, Teammate } from './state';

/** The copy that he wears; or else one from the bag; or else one that is on somebody whom the team does not give it. */
function copyFor({ items }: GameState, loadout: Loadout, { id }: Teammate, item: ItemId): Entry | undefined {
  const copies = items.entries.filter((entry) => entry.item === item && fits(id, item));
  const isClaimed = (entry: Entry): boolean =>
    loadout.some((other) => other.id === wearerOf(items, entry) && other.gear.includes(item));
  return (
    copies.find((entry) => wearerOf(items, entry) === id) ??
    copies.find((entry) => !wearerOf(items, entry)) ??
    copies.find((entry) => !isClaimed(entry))
  );
}

export function dressTeam(game: Game, loadout: Loadout): void {
  const { state } = game;
  for (const teammate of loadout) {
    const wanted = teammate.gear.flatMap((item) => copyFor(state, loadout, teammate, item) ?? []);
    const worn = outfitOf(state.items, teammate.id);
    // Soaks share a slot, so one that goes in could push out another of the team's.
    const emptied = ofType(wanted, 'soak').length > 0 ? ofType(worn, 'soak') : [];
    const kept = worn.filter((piece) => !emptied.includes(piece));
    dress(
      game,
      teammate.id,
      wanted.reduce((outfit, piece) => outfitWith(outfit, piece), kept),
    );
  }
}

function unworn(state: GameState, { id, gear }: Teammate): ItemId[] {
  const worn = wornItems(state, id);
  return gear.filter((item) => !worn.includes(item));
}

/** Once the team is fielded, these are the pieces that are no longer owned. */
export function missingGear(state: GameState, loadout: Loadout): ItemId[] {
  return loadout.flatMap((teammate) => unworn(state, teammate));
}

/** Whether it wears all of its gear that can be had. */
export function isDressed(state: GameState, loadout: Loadout): boolean {
  return loadout.every((teammate) => unworn(state, teammate).every((item) => !copyFor(state, loadout, teammate, item)));
}
