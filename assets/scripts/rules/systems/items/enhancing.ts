import type { HeroId } from '../../../data/heroes';
import { ENHANCING } from '../../../data/warehouse';
import { unlessOpen, type Game, type GameState, type Refusal } from '../../core';
import {
  changeGold,
  lackingGold,
  lackingItems,
  slotLevelsOf,
  slotLevelsWith,
  takeItems,
  wearableOf,
  wearerOf,
  type Entry,
  type SlotType,
} from '../../party';

export type EnhanceAmount = 1 | 'max';

/** One slot of the place where a hero stands. */
export interface Slot {
  heroId: HeroId;
  type: SlotType;
}

interface EnhanceCost {
  gold: number;
  stones: number;
}

/** What a tap would buy. A refused one is priced at one level. */
export interface EnhanceQuote extends EnhanceCost {
  toLevel: number;
  refusal?: Refusal;
}

export function slotLevel(state: GameState, { heroId, type }: Slot): number {
  return slotLevelsOf(state, heroId)[type] ?? 0;
}

/** The state as it would be with the slot at another level, to be read and not changed. */
export function withSlotAt(state: GameState, { heroId, type }: Slot, level: number): GameState {
  return { ...state, items: { ...state.items, slotLevels: slotLevelsWith(state, heroId, type, level) } };
}

function enhanceCost(fromLevel: number, toLevel: number): EnhanceCost {
  const cost = { gold: 0, stones: 0 };
  for (let level = fromLevel + 1; level <= Math.min(toLevel, ENHANCING.mostLevels); level++) {
    cost.gold += ENHANCING.firstGold * level * level;
    cost.stones += ENHANCING.stones[Math.floor((level - 1) / ENHANCING.levelsPerStoneStep)];
  }
  return cost;
}

function refusalFor(state: GameState, { heroId }: Slot, toLevel: number, cost: EnhanceCost): Refusal | undefined {
  if (!state.party.some(({ id }) => id === heroId)) return { reason: 'not_in_party' };
  if (toLevel > ENHANCING.mostLevels) return { reason: 'fully_enhanced' };
  return lackingItems(state, [{ item: 'forge_stone', count: cost.stones }]) ?? lackingGold(state, cost.gold);
}

export function quoteEnhance(state: GameState, slot: Slot, amount: EnhanceAmount): EnhanceQuote {
  const level = slotLevel(state, slot);
  const quoteTo = (toLevel: number): EnhanceQuote => {
    const cost = enhanceCost(level, toLevel);
    const refusal = unlessOpen(state, 'forge') ?? refusalFor(state, slot, toLevel, cost);
    return { gold: cost.gold, stones: cost.stones, toLevel, refusal };
  };
  let toLevel = level + 1;
  while (amount === 'max' && !quoteTo(toLevel + 1).refusal) toLevel += 1;
  return quoteTo(toLevel);
}

/** Where the entry is worn, if it is. */
export function slotOf({ items }: GameState, entry: Entry): Slot | undefined {
  const heroId = wearerOf(items, entry);
  const type = wearableOf(entry.item)?.type;
  return heroId && type && { heroId, type };
}

/** Raises the slot in which the entry is worn. */
export function enhance(game: Game, entry: Entry, amount: EnhanceAmount): Refusal | undefined {
  const { state } = game;
  const slot = slotOf(state, entry);
  if (!slot) return { reason: 'not_worn' };
  const { gold, stones, toLevel, refusal } = quoteEnhance(state, slot, amount);
  if (refusal) return refusal;

  state.totals.enhanced += toLevel - slotLevel(state, slot);
  state.items.slotLevels = slotLevelsWith(state, slot.heroId, slot.type, toLevel);
  changeGold(game, -gold);
  takeItems(game, [{ item: 'forge_stone', count: stones }]);
}
