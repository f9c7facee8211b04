// What fits where, and what a list of worn pieces gives. Nothing here changes the state.
import { BONUS_IDS, type Bonuses, type Perk } from '../../data/effects';
import { LEADER, type HeroId } from '../../data/heroes';
import { ITEMS, type ItemId } from '../../data/items';
import { GEAR_TYPES, GOURD_TYPES, type ItemType, type Wearable } from '../../data/items/item';
import { SETS, type SetId } from '../../data/items/sets';
import { ENHANCING } from '../../data/warehouse';
import type { BonusTotals, Source } from '../heroes/perks';
import { percentOf } from '../percent';
import type { Entry } from './state';

export type SlotType = Wearable['type'];
export type Piece = Pick<Entry, 'item' | 'level'>;

const LEADER_SLOTS: readonly SlotType[] = [...GEAR_TYPES, ...GOURD_TYPES];

export function wearableOf(id: ItemId): Wearable | undefined {
  const item = ITEMS[id];
  return 'stats' in item ? item : undefined;
}

export function isWearable(id: ItemId): boolean {
  return wearableOf(id) !== undefined;
}

export function slotTypesOf(heroId: HeroId): readonly SlotType[] {
  return heroId === LEADER ? LEADER_SLOTS : GEAR_TYPES;
}

export function fits(heroId: HeroId, item: ItemId): boolean {
  return slotTypesOf(heroId).some((type) => type === ITEMS[item].type);
}

export function isGear(item: ItemId): boolean {
  return GEAR_TYPES.some((type) => type === ITEMS[item].type);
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

/** A piece displaces its own double; or else `replacing`; or else, when its slots are full, the last in them. */
export function outfitWith<Each extends Piece>(outfit: readonly Each[], piece: Each, replacing?: Each): Each[] {
  const { type } = ITEMS[piece.item];
  const rivals = ofType(outfit, type);
  const displaced =
    rivals.find(({ item }) => item === piece.item) ??
    rivals.find((rival) => rival === replacing) ??
    rivals[roomFor(outfit, type) - 1];
  return trimmed(displaced ? outfit.map((each) => (each === displaced ? piece : each)) : [...outfit, piece]);
}

/** Enhancing leaves a drawback as it is. */
export function statsOf({ item, level }: Piece): Bonuses {
  const plain = wearableOf(item)?.stats ?? {};
  if (level === 0) return plain;
  const stats: Partial<BonusTotals> = {};
  for (const id of BONUS_IDS) {
    const stat = plain[id];
    if (stat !== undefined) stats[id] = Math.max(percentOf(stat, 100 + level * ENHANCING.statPercent), stat);
  }
  return stats;
}

export function piecePerk(piece: Piece): Perk {
  const unique = wearableOf(piece.item)?.unique;
  return { bonuses: statsOf(piece), effects: unique ? [unique] : [] };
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

export function setSources(outfit: readonly Piece[]): Source[] {
  const sources: Source[] = [];
  for (const set of setsAmong(outfit)) {
    const worn = setPieces(outfit, set).length;
    for (const { pieces, perk } of SETS[set].steps) if (pieces <= worn) sources.push({ name: `set.${set}.name`, perk });
  }
  return sources;
}

export function outfitSources(outfit: readonly Piece[]): Source[] {
  const own = outfit.map((piece): Source => ({ name: `item.${piece.item}.name`, perk: piecePerk(piece) }));
  return own.concat(setSources(outfit));
}
