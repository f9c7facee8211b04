import * as v from 'valibot';
import { HERO_IDS, RARITY_IDS, type HeroId } from '../../../data/heroes';
import { ITEM_IDS } from '../../../data/items';
import { ENHANCING } from '../../../data/warehouse';
import { whole } from '../../core';
import { outfitOf, wearers } from './entries';
import { fits, outfitWith, SLOT_TYPES, tonicPerk } from './outfits';
import type { Entry, ItemState } from './state';

function allDiffer<Value>(values: readonly Value[]): boolean {
  return new Set(values).size === values.length;
}

function entriesAreSound({ entries, nextUid }: ItemState): boolean {
  return entries.every(({ uid }) => uid < nextUid) && allDiffer(entries.map(({ uid }) => uid));
}

/** Putting an outfit on again, piece by piece, drops whatever is missing or has no slot. */
function outfitIsSound(items: ItemState, heroId: HeroId): boolean {
  const pieces = outfitOf(items, heroId).filter(({ item, count }) => count === 1 && fits(heroId, item));
  return pieces.reduce<Entry[]>((outfit, piece) => outfitWith(outfit, piece), []).length === items.worn[heroId]?.length;
}

function outfitsAreSound(items: ItemState): boolean {
  const heroIds = wearers(items);
  return allDiffer(heroIds.flatMap((id) => items.worn[id] ?? [])) && heroIds.every((id) => outfitIsSound(items, id));
}

const item = v.picklist(ITEM_IDS);

const count = v.pipe(whole, v.minValue(1));

const level = v.pipe(whole, v.maxValue(ENHANCING.mostLevels));

const fields = v.object({
  nextUid: whole,
  entries: v.array(v.object({ uid: whole, item, count, locked: v.boolean() })),
  worn: v.record(v.picklist(HERO_IDS), v.array(whole)),
  slotLevels: v.optional(v.array(v.record(v.picklist(SLOT_TYPES), level)), () => []),
  tonics: v.array(v.object({ item, fightsLeft: count })),
  autoSell: v.object({ valuables: v.boolean(), gearUpTo: v.nullable(v.picklist(RARITY_IDS)) }),
});

function tonicsAreSound({ tonics }: ItemState): boolean {
  const ids = tonics.map((tonic) => tonic.item);
  return ids.every((id) => tonicPerk(id)) && allDiffer(ids);
}

export const itemSchema: v.GenericSchema<unknown, ItemState> = v.pipe(
  fields,
  v.forward(
    v.check((items) => entriesAreSound(items)),
    ['entries'],
  ),
  v.forward(
    v.check((items) => outfitsAreSound(items)),
    ['worn'],
  ),
  v.forward(
    v.check((items) => tonicsAreSound(items)),
    ['tonics'],
  ),
);
