import { ITEMS, type ItemId } from '../../../data/items';
import { ENHANCING, FIRST_ENHANCEMENT } from '../../../data/warehouse';
import { unlessOpen, type Game, type GameState, type Refusal } from '../../core';
import {
  changeGold,
  lackingGold,
  lackingItems,
  restack,
  singleOut,
  takeItems,
  wearableOf,
  type Entry,
  type Piece,
} from '../../party';

export type EnhanceAmount = 1 | 'max';

interface EnhanceCost {
  gold: number;
  stones: number;
}

/** What a tap would buy. A refused one is priced at one level. */
interface EnhanceQuote extends EnhanceCost {
  toLevel: number;
  refusal?: Refusal;
}

export function isEnhanceable(item: ItemId): boolean {
  return Object.values(wearableOf(item)?.stats ?? {}).some((stat) => stat > 0);
}

export function enhanceCost(item: ItemId, fromLevel: number, toLevel: number): EnhanceCost {
  const first = FIRST_ENHANCEMENT[ITEMS[item].rarity];
  const cost = { gold: 0, stones: 0 };
  for (let level = fromLevel + 1; level <= toLevel; level++) {
    cost.gold += first.gold * level * level;
    cost.stones += first.stones * Math.ceil(level / ENHANCING.levelsPerStoneStep);
  }
  return cost;
}

function refusalFor(state: GameState, item: ItemId, toLevel: number, cost: EnhanceCost): Refusal | undefined {
  if (!isEnhanceable(item)) return { reason: 'cannot_enhance' };
  if (toLevel > ENHANCING.mostLevels) return { reason: 'fully_enhanced' };
  return lackingItems(state, [{ item: 'forge_stone', count: cost.stones }]) ?? lackingGold(state, cost.gold);
}

export function quoteEnhance(state: GameState, { item, level }: Piece, amount: EnhanceAmount): EnhanceQuote {
  const quoteTo = (toLevel: number): EnhanceQuote => {
    const cost = enhanceCost(item, level, toLevel);
    const refusal = unlessOpen(state, 'forge') ?? refusalFor(state, item, toLevel, cost);
    return { gold: cost.gold, stones: cost.stones, toLevel, refusal };
  };
  let toLevel = level + 1;
  while (amount === 'max' && !quoteTo(toLevel + 1).refusal) toLevel += 1;
  return quoteTo(toLevel);
}

/** Of a stack, one copy is enhanced. */
export function enhance(game: Game, entry: Entry, amount: EnhanceAmount): Refusal | undefined {
  const { items, totals } = game.state;
  const { gold, stones, toLevel, refusal } = quoteEnhance(game.state, entry, amount);
  if (refusal) return refusal;

  singleOut(items, entry);
  totals.enhanced += toLevel - entry.level;
  entry.level = toLevel;
  restack(items, entry);
  changeGold(game, -gold);
  takeItems(game, [{ item: 'forge_stone', count: stones }]);
}
