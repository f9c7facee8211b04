// What fits where, and what a list of worn pieces gives. Nothing here changes the state.
import type { Bonuses, BonusId, Perk } from '../../../data/effects';
import { LEADER, type HeroId } from '../../../data/heroes';
import { ITEM_IDS, ITEMS, type ItemId } from '../../../data/items';
import { GEAR_TYPES, GOURD_TYPES, type ItemType, type Wearable } from '../../../data/items/item';
import { SETS, type SetId } from '../../../data/items/sets';
import { ENHANCING } from '../../../data/warehouse';
import { percentOf, type BonusTotals, type Source } from '../../core';
import type { Entry, SlotLevels, SlotType } from './state';

export type Piece = Pick<Entry, 'item'>;

export const SLOT_TYPES: readonly SlotType[] = [...GEAR_TYPES, ...GOURD_TYPES];

const WEARABLES = new Map<ItemId, Wearable>();
for (const id of ITEM_IDS) {
  const item = ITEMS[id];
  if ('stats' in item) WEARABLES.set(id, item);
}

export function wearableOf(id: ItemId): Wearable | undefined {
  return WEARABLES.get(id);
}

export function isWearable(id: ItemId): boolean {
  return wearableOf(id) !== undefined;
}

export function slotTypesOf(heroId: HeroId): readonly SlotType[] {
  return heroId === LEADER ? SLOT_TYPES : GEAR_TYPES;
}

export function fits(heroId: HeroId, item: ItemId): boolean {
  const types: readonly ItemType[] = slotTypesOf(heroId);
  return types.includes(ITEMS[item].type);
}

export function isGear(item: ItemId): boolean {
  const types: readonly ItemType[] = GEAR_TYPES;
  return types.includes(ITEMS[item].type);
}

export function ofType<Each extends Piece>(pieces: readonly Each[], type: ItemType): Each[] {
  return pieces.filter(({ item }) => ITEMS[item].type === type);
}

/** How many of a type can be worn at once. */
export function roomFor(outfit: readonly Piece[], type: ItemType): number {
  if (type !== 'soak') return 1;
  const [gourd] = ofType(outfit, 'gourd');
  return gourd ? (wearableOf(gourd.item)?.soakSlots ?? 0) : 0;
}

/** Takes out the soaks that the gourd has no room for, and puts the rest last, in their order. */
function trimmed<Each extends Piece>(outfit: readonly Each[]): Each[] {
  const soaks = ofType(outfit, 'soak');
  return outfit.filter((piece) => !soaks.includes(piece)).concat(soaks.slice(0, roomFor(outfit, 'soak')));
}

export function outfitWithout<Each extends Piece>(outfit: readonly Each[], piece: Each): Each[] {
  return trimmed(outfit.filter((each) => each !== piece));
}

/** A soak displaces its own double; or else `replacing`; or else, when the gourd is full, the last in it. */
function displacedBy<Each extends Piece>(outfit: readonly Each[], piece: Each, replacing?: Each): Each | undefined {
  const { type } = ITEMS[piece.item];
  if (type !== 'soak') return outfit.find(({ item }) => ITEMS[item].type === type);
  const soaks = ofType(outfit, type);
  return (
    soaks.find(({ item }) => item === piece.item) ??
    soaks.find((soak) => soak === replacing) ??
    soaks[roomFor(outfit, type) - 1]
  );
}

export function outfitWith<Each extends Piece>(outfit: readonly Each[], piece: Each, replacing?: Each): Each[] {
  const displaced = displacedBy(outfit, piece, replacing);
  if (!displaced) return trimmed(outfit.concat(piece));
  const changed = outfit.slice();
  changed[outfit.indexOf(displaced)] = piece;
  return ITEMS[piece.item].type === 'gourd' ? trimmed(changed) : changed;
}

/** The level of the slot that the item goes in. */
export function levelFor(levels: SlotLevels, item: ItemId): number {
  const wearable = wearableOf(item);
  return (wearable && levels[wearable.type]) ?? 0;
}

/** In a slot of this level. Enhancing leaves a drawback as it is. */
export function statsOf(item: ItemId, level: number): Bonuses {
  const plain = wearableOf(item)?.stats ?? {};
  if (level === 0) return plain;
  const stats: Partial<BonusTotals> = {};
  let id: BonusId;
  for (id in plain) {
    const stat = plain[id] ?? 0;
    stats[id] = Math.max(percentOf(stat, 100 + level * ENHANCING.statPercent), stat);
  }
  return stats;
}

export function piecePerk(item: ItemId, level: number): Perk {
  const unique = wearableOf(item)?.unique;
  return { bonuses: statsOf(item, level), effects: unique ? [unique] : [] };
}

export function setPieces<Each extends Piece>(pieces: readonly Each[], set: SetId): Each[] {
  return pieces.filter(({ item }) => wearableOf(item)?.set === set);
}

export function setsAmong(pieces: readonly Piece[]): SetId[] {
  const sets: SetId[] = [];
  for (const { item } of pieces) {
    const set = wearableOf(item)?.set;
    if (set && !sets.includes(set)) sets.push(set);
  }
  return sets;
}

function setSources(outfit: readonly Piece[]): Source[] {
  const sources: Source[] = [];
  for (const set of setsAmong(outfit)) {
    const worn = setPieces(outfit, set).length;
    for (const { pieces, perk } of SETS[set].steps)
      if (pieces <= worn) sources.push({ kind: 'gear', name: `set.${set}.name`, perk });
  }
  return sources;
}

export function outfitSources(outfit: readonly Piece[], levels: SlotLevels): Source[] {
  const own = outfit.map(({ item }): Source => ({
    kind: 'gear',
    name: `item.${item}.name`,
    perk: piecePerk(item, levelFor(levels, item)),
  }));
  return own.concat(setSources(outfit));
}

export function tonicPerk(id: ItemId): Perk | undefined {
  const item = ITEMS[id];
  return item.type === 'consumable' && item.use.kind === 'tonic' ? item.use.perk : undefined;
}
