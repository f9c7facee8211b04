import * as v from 'valibot';
import { HERO_IDS, LEADER, RARITY_IDS, type HeroId, type RarityId } from '../../data/heroes';
import { ITEM_IDS, type ItemId } from '../../data/items';
import { ENHANCING, FIRST_OUTFIT } from '../../data/warehouse';
import { whole } from '../save/fields';
import { outfitOf, wearers } from './entries';
import { fits, isWearable, outfitWith } from './outfits';
import { tonicPerk } from './tonics';

/** Copies of one item that are alike in every way. What is worn is an entry of its own, with a count of 1. */
export interface Entry {
  uid: number;
  item: ItemId;
  count: number;
  /** Of enhancement. */
  level: number;
  locked: boolean;
}

export interface AutoSellFilter {
  valuables: boolean;
  /** Spare gear of this rarity or a lower one. */
  gearUpTo: RarityId | null;
}

export interface ItemState {
  nextUid: number;
  entries: Entry[];
  /** The uids of what each hero wears. An item's type tells its slot. */
  worn: Partial<Record<HeroId, number[]>>;
  tonics: { item: ItemId; fightsLeft: number }[];
  autoSell: AutoSellFilter;
}

export function newItemState(): ItemState {
  const entries = FIRST_OUTFIT.map((item, index) => ({ uid: index + 1, item, count: 1, level: 0, locked: false }));
  return {
    nextUid: entries.length + 1,
    entries,
    worn: { [LEADER]: entries.map(({ uid }) => uid) },
    tonics: [],
    autoSell: { valuables: false, gearUpTo: null },
  };
}

function allDiffer<Value>(values: readonly Value[]): boolean {
  return new Set(values).size === values.length;
}

function entriesAreSound({ entries, nextUid }: ItemState): boolean {
  const sound = ({ uid, item, level }: Entry): boolean => uid < nextUid && (level === 0 || isWearable(item));
  return entries.every(sound) && allDiffer(entries.map(({ uid }) => uid));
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
  entries: v.array(v.object({ uid: whole, item, count, level, locked: v.boolean() })),
  worn: v.record(v.picklist(HERO_IDS), v.array(whole)),
  tonics: v.array(v.object({ item, fightsLeft: count })),
  autoSell: v.object({ valuables: v.boolean(), gearUpTo: v.nullable(v.picklist(RARITY_IDS)) }),
});

function tonicsAreSound({ tonics }: ItemState): boolean {
  const ids = tonics.map((tonic) => tonic.item);
  return ids.every((id) => tonicPerk(id)) && allDiffer(ids);
}

export const itemSchema: v.GenericSchema<ItemState> = v.pipe(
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
